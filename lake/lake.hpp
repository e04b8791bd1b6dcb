#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// This header goes into the stand-alone validator, so it stays plain C++17.
namespace swanlake {

using Day = int;

// A job that cannot be done with the given input. The message names the place and the cause.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline constexpr int judge_side_limit = 1500;  // the problem's own limit
inline constexpr int side_limit = 10000;       // what everything but a judge's test may have

// Counted from 0, from the top left.
struct Cell {
    int row = 0;
    int col = 0;

    friend bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
    friend bool operator!=(Cell a, Cell b) { return !(a == b); }
    friend bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.col < b.col; }
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
};

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] int cells() const { return rows * cols; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    friend bool operator==(Size a, Size b) { return a.rows == b.rows && a.cols == b.cols; }
};

// Water and ice, one bit a cell. Cells passed in must lie inside it.
class Surface {
public:
    // Solid ice.
    explicit Surface(Size size) : Surface(size, nullptr) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool is_water(Cell cell) const { return (tiles_[tile(cell)] & bit(cell)) != 0; }
    void set(Cell cell, bool water) {
        std::uint64_t& word = tiles_[tile(cell)];
        word = water ? word | bit(cell) : word & ~bit(cell);
    }
    friend bool operator==(const Surface& a, const Surface& b) {
        return a.size_ == b.size_ && a.tiles_ == b.tiles_;
    }

private:
    friend struct Tiles;  // the storage is no part of the interface; tiles.hpp describes it

    Surface(Size size, void (*prepare)(void*, std::size_t)) : size_(size) {
        if (size.rows < 1 || size.cols < 1 || size.rows > side_limit || size.cols > side_limit) {
            throw Error("a lake has 1 to 10000 rows and columns");
        }
        stride_ = (size.cols + 7) / 8 + 1;
        const std::size_t count = static_cast<std::size_t>((size.rows + 7) / 8 + 2) * stride_;
        tiles_.reserve(count);
        if (prepare != nullptr) prepare(tiles_.data(), count * sizeof(std::uint64_t));
        tiles_.resize(count);
    }

    [[nodiscard]] int tile(Cell cell) const {
        return ((cell.row >> 3) + 1) * stride_ + (cell.col >> 3);
    }
    static std::uint64_t bit(Cell cell) {
        return std::uint64_t{1} << ((cell.row & 7) * 8 + (cell.col & 7));
    }

    Size size_;
    int stride_ = 0;
    std::vector<std::uint64_t> tiles_;
};

// A surface with two swans, on different cells, both of them water.
class Lake {
public:
    Lake(Surface surface, Cell swan, Cell other_swan)
        : surface_(std::move(surface)), swans_{swan, other_swan} {
        if (swan == other_swan || !contains(swan) || !contains(other_swan)) {
            throw Error("the swans need two different cells of the lake");
        }
        if (other_swan < swan) std::swap(swans_[0], swans_[1]);
        surface_.set(swan, true);
        surface_.set(other_swan, true);
    }

    [[nodiscard]] Size size() const { return surface_.size(); }
    [[nodiscard]] int rows() const { return size().rows; }
    [[nodiscard]] int cols() const { return size().cols; }
    [[nodiscard]] bool contains(Cell cell) const { return size().contains(cell); }
    [[nodiscard]] bool is_water(Cell cell) const { return surface_.is_water(cell); }
    [[nodiscard]] bool is_swan(Cell cell) const { return cell == swans_[0] || cell == swans_[1]; }
    [[nodiscard]] const Surface& surface() const { return surface_; }
    // In reading order.
    [[nodiscard]] const std::array<Cell, 2>& swans() const { return swans_; }

    friend bool operator==(const Lake& a, const Lake& b) {
        return a.swans_ == b.swans_ && a.surface_ == b.surface_;
    }

private:
    friend struct Tiles;

    Surface surface_;
    std::array<Cell, 2> swans_;
};

// Reads as tolerantly as `swanlake solve` does.
[[nodiscard]] Lake parse_lake(std::string_view text);

// The problem's input format, as the strict reader takes it.
[[nodiscard]] std::string to_text(const Lake& lake);

}  // namespace swanlake
