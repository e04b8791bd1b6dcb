#include "harness/pack/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

namespace swanlake {

void write_zip(const fs::path& path, const Files& files, const std::string& prefix) {
    constexpr int level = 3;  // higher ones take many times as long on an alphabet of two letters
    const auto require = [](bool done) {
        if (!done) throw Error(std::string("cannot write the zip: ") + std::strerror(errno));
    };
    const auto close_zip = [](void* zip) { zipClose(zip, nullptr); };
    std::unique_ptr<void, decltype(close_zip)> zip(zipOpen64(path.c_str(), APPEND_STATUS_CREATE));
    require(zip != nullptr);
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    for (const auto& [name, bytes] : files) {
        throw_if_interrupted();
        require(zipOpenNewFileInZip(zip.get(), (prefix + name).c_str(), &info, nullptr, 0, nullptr,
                                    0, nullptr, Z_DEFLATED, level) == ZIP_OK &&
                zipWriteInFileInZip(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())) ==
                    ZIP_OK &&
                zipCloseFileInZip(zip.get()) == ZIP_OK);
    }
    require(zipClose(zip.release(), nullptr) == ZIP_OK);
}

Files list_zip(const fs::path& path) {
    constexpr std::size_t largest_manifest = 16 << 20;
    const auto close_zip = [](void* zip) { unzClose(zip); };
    const std::unique_ptr<void, decltype(close_zip)> zip(unzOpen64(path.c_str()));
    Files files;
    for (bool more = zip && unzGoToFirstFile(zip.get()) == UNZ_OK; more;
         more = unzGoToNextFile(zip.get()) == UNZ_OK) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        if (unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                    nullptr, 0) != UNZ_OK)
            return {};
        const fs::path entry = name.data();
        if (!entry.has_filename()) continue;  // a folder
        std::string& bytes = files[entry];
        if (entry.filename() != "manifest.json" || info.uncompressed_size > largest_manifest ||
            unzOpenCurrentFile(zip.get()) != UNZ_OK)
            continue;
        bytes.resize(info.uncompressed_size);
        unzReadCurrentFile(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
        unzCloseCurrentFile(zip.get());
    }
    return files;
}

}  // namespace swanlake
