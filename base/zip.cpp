#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>
#include <set>

#include "base/files.hpp"
#include "lake/lake.hpp"

namespace swanlake {
namespace {

constexpr uLong made_on_unix = 3;

class ZipReader {
public:
    ZipReader(const fs::path& path, fs::path shown)
        : path_(std::move(shown)), zip_(unzOpen64(path.c_str()), unzClose) {
        if (!zip_)
            fail(file_starts_with(path, "PK") ? "the zip is empty, damaged or cut short"
                                              : "is not a zip");
    }

    // Calls visit(name, info) for each file and folder.
    void for_each_entry(const auto& visit) const {
        std::size_t entries = 0;
        std::array<char, 4096> name{};
        for (int found = unzGoToFirstFile(zip_.get()); found != UNZ_END_OF_LIST_OF_FILE;
             found = unzGoToNextFile(zip_.get())) {
            unz_file_info64 info{};
            if (found != UNZ_OK ||
                unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                        nullptr, 0) != UNZ_OK)
                fail("the zip is damaged");
            if (++entries > most_entries)
                fail(formatted("holds over {} files, the limit", most_entries));
            const std::string spelled =
                replace_all(name.data(), "\\", "/");  // as some tools on Windows write it
            if ((info.flag & 1) != 0) fail(spelled + " has a password; unpack the zip first");
            if (!spelled.empty()) visit(spelled, info);
        }
    }

    // The library stops at the size that the entry states.
    void unpack_current(const std::string& name, const fs::path& to) const {
        throw_if_interrupted();
        if (unzOpenCurrentFile(zip_.get()) != UNZ_OK)
            fail(name + " is damaged, or packed by a method other than deflate");
        std::ofstream file(to, std::ios::binary);
        std::array<char, 1 << 14> block{};
        int count = 0;
        while (file && (count = unzReadCurrentFile(zip_.get(), block.data(), block.size())) > 0)
            file.write(block.data(), count);
        if (!file.flush()) fail(formatted("cannot unpack {}: {}", name, std::strerror(errno)));
        if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count < 0) fail(name + " is damaged");
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Error(path_.string() + ": " + cause);
    }

private:
    fs::path path_;
    std::unique_ptr<void, int (*)(unzFile)> zip_;
};

}  // namespace

bool has_zip_name(const fs::path& path) { return lower_case(path.extension()) == ".zip"; }

void write_zip(const fs::path& path, const Tree& files) {
    constexpr int level = 3;  // higher ones take many times as long on an alphabet of two letters
    constexpr int names_are_utf8 = 1 << 11;
    const auto require = [&](bool done) {
        if (!done) throw Error(path.string() + ": " + std::strerror(errno));
    };
    const auto close_zip = [](void* zip) { zipClose(zip, nullptr); };
    std::unique_ptr<void, decltype(close_zip)> zip(zipOpen64(path.c_str(), APPEND_STATUS_CREATE));
    require(zip != nullptr);
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    for (const auto& [name, file] : files) {
        throw_if_interrupted();
        const std::string bytes = read_file(file, most_unpacked_bytes);
        const fs::perms mode = fs::status(file).permissions();
        const bool is_usual = mode == fs::status(path).permissions();
        info.external_fa = is_usual ? 0 : (S_IFREG | static_cast<uLong>(mode)) << 16;
        require(zipOpenNewFileInZip4(zip.get(), name.c_str(), &info, nullptr, 0, nullptr, 0,
                                     nullptr, Z_DEFLATED, level, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                     Z_DEFAULT_STRATEGY, nullptr, 0,
                                     is_usual ? 0 : made_on_unix << 8, names_are_utf8) == ZIP_OK &&
                zipWriteInFileInZip(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())) ==
                    ZIP_OK &&
                zipCloseFileInZip(zip.get()) == ZIP_OK);
    }
    require(zipClose(zip.release(), nullptr) == ZIP_OK);
}

Tree unpack_zip(const fs::path& path, const fs::path& folder, const fs::path& shown) {
    const ZipReader zip(path, shown.empty() ? path : shown);
    std::uint64_t room = most_unpacked_bytes;
    zip.for_each_entry([&](const std::string&, const unz_file_info64& info) {
        const std::uint64_t size = info.uncompressed_size;
        if (size > room)
            zip.fail(formatted("unpacks to over {} MB, the limit", most_unpacked_bytes >> 20));
        room -= size;
    });
    Tree tree;
    std::set<std::string, std::greater<>> folders;  // each before those that hold it
    zip.for_each_entry([&](const std::string& name, const unz_file_info64& info) {
        if (name.ends_with('/')) return static_cast<void>(folders.insert(name));
        const fs::path file = folder / std::to_string(tree.size());
        if (!tree.emplace(name, file).second) zip.fail("holds two files named " + name);
        zip.unpack_current(name, file);
        if (fs::file_size(file) != info.uncompressed_size) zip.fail(name + " is damaged");
        if (const uLong mode = info.external_fa >> 16 & 0777;
            info.version >> 8 == made_on_unix && mode != 0)
            fs::permissions(file, static_cast<fs::perms>(mode) | fs::perms::owner_read);
    });
    for (const std::string& name : folders) {
        const auto next = tree.lower_bound(name);
        if (next != tree.end() && next->first.starts_with(name)) continue;
        fs::create_directory(
            tree.emplace(name, folder / std::to_string(tree.size())).first->second);
    }
    return tree;
}

}  // namespace swanlake
