#include "lake/read.hpp"

#include <algorithm>
#include <charconv>

#include "lake/clean_row.hpp"
#include "lake/formatted.hpp"
#include "lake/lines.hpp"
#include "lake/named.hpp"
#include "lake/pages.hpp"
#include "lake/strict.hpp"
#include "lake/tiles.hpp"

namespace swanlake {
namespace {

// Three steps: what stands above the first row, the rows, what stands below.
class TolerantReader {
public:
    TolerantReader(Source& source, std::optional<VectorPath> fast_path)
        : lines_(source),
          path_(fast_path.value_or(VectorPath::portable)),
          pack_clean_row_(fast_path ? clean_row_packer(*fast_path) : nullptr) {}

    Reading read() {
        const Line& first_row = read_heading();
        Surface surface = header_.empty() ? read_without_header(first_row) : read_rows(first_row);
        read_footer(surface.size());
        if (swans_.size() < 2) {
            fail(
                last_row_line_, 1,
                formatted("found {} swan ('L'), expected two", swans_.empty() ? "no" : "only one"));
        }
        transpose_each(path_, {Tiles::of(surface), Tiles::count(surface)});
        return {Lake(std::move(surface), swans_[0], swans_[1]), std::move(notes_)};
    }

private:
    // The header is the last two numbers before the first row, on one line or two.
    const Line& read_heading() {
        int lines_above = 0;
        int first_line = 0;
        for (const Line* line = lines_.next(); line != nullptr;
             line = lines_.next(), ++lines_above) {
            if (lines_above == 0) first_line = line->number;
            const std::vector<Number> numbers = line->numbers();
            const bool has_header = header_.size() == 2;
            if (numbers.empty() && !line->is_fence() &&
                (has_header || line->count_cells() == line->length())) {
                const int header_lines = has_header && header_[0].line != header_[1].line ? 2 : 1;
                if (has_header && lines_above > header_lines)
                    note(first_line, "skipped the text above the header");
                if (!has_header && first_text_) fail_no_header(*line);
                return *line;
            }
            if (line->is_fence()) continue;
            if (!first_text_) first_text_ = Line{line->number, line->marks};
            if (numbers.size() == 1 && header_.size() == 1) {
                header_.push_back(numbers[0]);
            } else {
                header_ = numbers;
            }
        }
        if (lines_above == 0) fail(1, 1, "the input is empty, expected a lake");
        if (header_.size() == 2)
            fail(lines_.line_number() + 1, 1,
                 formatted("found only a header, expected {} below it",
                           counted(header_size().rows, "row")));
        fail(1, 1, "found no lake, expected a header 'R C' and R rows of '.', 'X' and 'L'");
    }

    [[noreturn]] void fail_no_header(const Line& first_row) const {
        if (!header_.empty()) {
            fail(header_[0].line, header_[0].column,
                 formatted("the header has {}, expected two: rows and columns",
                           counted(header_.size(), "number")));
        }
        const Mark foreign = *std::ranges::find_if_not(first_text_->marks, &Mark::is_cell);
        fail(first_text_->number, foreign.column,
             formatted("found {}, expected a header 'R C' alone on a line above the row on line {}",
                       describe(foreign.character), first_row.number));
    }

    [[nodiscard]] Size header_size() const {
        const auto side = [&](const Number& number, std::string_view what) {
            const std::string_view digits =
                std::string_view(number.text).substr(number.text[0] == '+' ? 1 : 0);
            int value = side_limit + 1;  // stays so if the number overflows
            std::from_chars(digits.begin(), digits.end(), value);
            if (value >= 1 && value <= side_limit) return value;
            std::string_view cause = value == 0 ? "zero" : "too large";
            if (digits[0] == '-') cause = "negative";
            fail(number.line, number.column,
                 formatted("the header's number of {} is {} ({:.24}), expected 1 to {}", what,
                           cause, digits, side_limit));
        };
        return {side(header_[0], "rows"), side(header_[1], "columns")};
    }

    Surface read_rows(const Line& first_row) {
        const Size size = header_size();
        if (size.rows != size.cols && first_row.length() == size.rows &&
            first_row.count_cells() == size.rows) {
            fail(first_row.number, first_row.marks[0].column,
                 formatted("the row has {}, expected {}: is the header swapped? It gives "
                           "rows, then columns",
                           counted(size.rows, "cell"), size.cols));
        }
        Surface surface = Tiles::make(size, prefault);
        take_row(first_row, 0, size.cols, band_of(surface, 0));
        for (int row = 1; row < size.rows; ++row) {
            if (!read_row(row, size.cols, band_of(surface, row))) {
                fail(last_row_line_ + 1, 1,
                     formatted("row {} is missing: the header says {} rows", row + 1, size.rows));
            }
        }
        return surface;
    }

    Surface read_without_header(const Line& first_row) {
        const int first_line = first_row.number;
        const int cols = first_row.length();
        if (cols > side_limit)
            fail(first_line, first_row.marks[side_limit].column,
                 formatted("the row has over {} cells, the limit", side_limit));
        std::vector<std::vector<std::uint8_t>> bands;
        take_row(first_row, 0, cols, bands.emplace_back(cols).data());
        int rows = 0;
        do {
            if (rows == side_limit)
                fail(last_row_line_, 1, formatted("found over {} rows, the limit", side_limit));
            if (++rows % 8 == 0) bands.emplace_back(cols);
        } while (read_row(rows, cols, bands.back().data()));
        Surface surface({rows, cols});
        for (int row = 0; row < rows; row += 8)
            std::ranges::copy(bands[row / 8], band_of(surface, row));
        note(first_line,
             formatted("no header; took {} of {}", counted(rows, "row"), counted(cols, "cell")));
        return surface;
    }

    // False at the end of the input, or of a code block.
    bool read_row(int row, int cols, std::uint8_t* band) {
        const auto raw = pack_clean_row_ != nullptr ? lines_.peek_raw(cols) : std::nullopt;
        if (raw && pack_clean_row_(raw->substr(0, cols), band, bit_of(row))) {
            lines_.skip_raw(*raw);
            last_row_line_ = lines_.line_number();
            return true;
        }
        const Line* line = lines_.next();
        if (line == nullptr || line->is_fence()) return false;
        take_row(*line, row, cols, band);
        return true;
    }

    void take_row(const Line& line, int row, int cols, std::uint8_t* band) {
        for (int col = 0; col < line.length(); ++col) {
            const Mark mark = line.marks[col];
            if (!mark.is_cell()) {
                fail(line.number, mark.column,
                     formatted("found {}, a foreign character, expected '.' (water), 'X' (ice) "
                               "or 'L' (swan)",
                               describe(mark.character)));
            }
            if (col == cols)
                fail(line.number, mark.column,
                     formatted("the row is too long: {} cells, expected {}", line.length(), cols));
            if (mark.character != 'X') band[col] |= bit_of(row);
            if (mark.character != 'L') continue;
            if (swans_.size() == 2)
                fail(line.number, mark.column, "found a third swan, expected two");
            swans_.push_back({row, col});
        }
        if (line.length() < cols) {
            fail(line.number, line.marks.back().column + 1,
                 formatted("the row is too short: {}, expected {}", counted(line.length(), "cell"),
                           cols));
        }
        lines_.accept_cells(cols);
        last_row_line_ = line.number;
    }

    // Until read() transposes them, a surface's tiles hold bands (clean_row.hpp).
    static std::uint8_t* band_of(Surface& surface, int row) {
        return reinterpret_cast<std::uint8_t*>(Tiles::of(surface) +
                                               Tiles::index(surface, {row, 0}));
    }
    static std::uint8_t bit_of(int row) { return static_cast<std::uint8_t>(1 << row % 8); }

    // A line that is mostly cells may be a row with a typo, so it is not passed over as text.
    void read_footer(Size size) {
        int second_header = 0;
        bool noted = false;
        while (const Line* line = lines_.next()) {
            if (2 * line->count_cells() > line->length()) {
                if (second_header != 0)
                    fail(second_header, 1, "found a second lake, expected one in a file");
                fail(line->number, line->marks[0].column,
                     formatted("found an extra row below the lake's {}", size.rows));
            }
            second_header = line->numbers().size() == 2 ? line->number : 0;
            if (!std::exchange(noted, true))
                note(line->number, "skipped the text below the last row");
        }
    }

    void note(int line, std::string_view text) { notes_.push_back(lines_.at(line, 1, text)); }

    [[noreturn]] void fail(int line, int column, std::string_view cause) const {
        throw Error(lines_.at(line, column, cause));
    }

    Lines lines_;
    VectorPath path_;
    PackCleanRow* pack_clean_row_;
    std::vector<Number> header_;
    std::optional<Line> first_text_;  // the first line above the rows that is no code fence
    int last_row_line_ = 0;
    std::vector<Cell> swans_;
    std::vector<std::string> notes_;
};

}  // namespace

Reading read_tolerant(Source& source, std::optional<VectorPath> fast_path) {
    return TolerantReader(source, fast_path).read();
}

Lake read_strict(Source& source) {
    return StrictReader([&source] { return source.next_byte(); }, source.name()).read();
}

Lake parse_lake(std::string_view text) {
    Source source(text, "<text>");
    return read_tolerant(source).lake;
}

}  // namespace swanlake
