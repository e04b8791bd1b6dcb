#include <cstdint>
#include <cstring>
#include <map>
#include <utility>

#include "tools/fuzz/fuzz.hpp"

// Each file is three words of header, then records: a tag, a length in words, and those words. The
// notes give each function's blocks, with their lines and the arcs between them. Only the arcs
// outside a spanning tree are counted; the others follow, since what enters a block leaves it.
namespace swanlake {
namespace {

constexpr std::uint32_t function_tag = 0x01000000;
constexpr std::uint32_t arcs_tag = 0x01430000;
constexpr std::uint32_t lines_tag = 0x01450000;
constexpr std::uint32_t counters_tag = 0x01A10000;

struct Words {
    std::string_view bytes;

    Words take(std::size_t count) {
        if (count > bytes.size() / 4) throw Error("cut short");
        const Words taken{bytes.substr(0, 4 * count)};
        bytes.remove_prefix(4 * count);
        return taken;
    }
    std::uint32_t word() {
        std::uint32_t value = 0;
        std::memcpy(&value, take(1).bytes.data(), sizeof value);
        return value;
    }
    std::string_view text() {
        const std::string_view padded = take(word()).bytes;
        return padded.substr(0, padded.find('\0'));
    }
};

struct FlowArc {
    std::uint32_t from;
    std::uint32_t to;
    bool is_counted;
    std::optional<std::uint64_t> count = {};
};

struct FlowGraph {
    std::vector<FlowArc> arcs{{1, 0, false}};  // from the exit back to the entry
    std::multimap<std::uint32_t, int> lines;   // by block
};

using FlowGraphs = std::map<std::uint32_t, FlowGraph>;

// Calls visit(graph, tag, words) for each record that follows that of a function.
void for_each_record(Words file, FlowGraphs& graphs, const auto& visit) {
    file.take(3);
    for (FlowGraph* graph = nullptr; !file.bytes.empty();) {
        const std::uint32_t tag = file.word();
        Words record = file.take(file.word());
        if (tag == function_tag) {
            graph = &graphs[record.word()];
        } else if (graph != nullptr) {
            visit(*graph, tag, record);
        }
    }
}

void read_arcs(FlowGraph& graph, Words record) {
    constexpr std::uint32_t in_the_tree = 1;
    for (const std::uint32_t from = record.word(); !record.bytes.empty();)
        graph.arcs.push_back({from, record.word(), (record.word() & in_the_tree) == 0});
}

void read_lines(FlowGraph& graph, Words record, std::string_view file) {
    bool in_file = false;
    for (const std::uint32_t block = record.word(); !record.bytes.empty();) {
        if (const std::uint32_t line = record.word(); line == 0) {
            in_file = record.text().ends_with(file);
        } else if (in_file) {
            graph.lines.emplace(block, line);
        }
    }
}

void read_counters(FlowGraph& graph, Words record) {
    for (FlowArc& arc : graph.arcs) {
        if (!arc.is_counted) continue;
        const std::uint64_t low = record.word();
        arc.count = low | std::uint64_t{record.word()} << 32;
    }
}

struct Balance {
    std::uint64_t surplus = 0;  // of what is known to enter over what is known to leave
    int unknown_arcs = 0;
    bool ran = false;
};

std::map<std::uint32_t, Balance> balanced(std::vector<FlowArc> arcs) {
    std::map<std::uint32_t, Balance> blocks;
    const auto enter = [&](const FlowArc& arc) {
        blocks[arc.from].surplus -= *arc.count;
        blocks[arc.to].surplus += *arc.count;
        if (*arc.count != 0) blocks[arc.from].ran = blocks[arc.to].ran = true;
    };
    for (const FlowArc& arc : arcs) {
        if (arc.count) enter(arc);
        for (const std::uint32_t end : {arc.from, arc.to})
            blocks[end].unknown_arcs += arc.count ? 0 : 1;
    }
    for (bool progress = true; std::exchange(progress, false);) {
        for (FlowArc& arc : arcs) {
            Balance& from = blocks[arc.from];
            Balance& to = blocks[arc.to];
            if (arc.count || (from.unknown_arcs > 1 && to.unknown_arcs > 1)) continue;
            arc.count = from.unknown_arcs == 1 ? from.surplus : -to.surplus;
            --from.unknown_arcs;
            --to.unknown_arcs;
            enter(arc);
            progress = true;
        }
    }
    return blocks;
}

}  // namespace

std::optional<std::vector<int>> unreached_lines(std::string_view notes, std::string_view counts,
                                                std::string_view file) {
    if (!notes.starts_with("oncg*804") || !counts.starts_with("adcg*804")) return std::nullopt;
    FlowGraphs graphs;
    try {
        for_each_record({notes}, graphs, [&](FlowGraph& graph, std::uint32_t tag, Words record) {
            if (tag == arcs_tag) read_arcs(graph, record);
            if (tag == lines_tag) read_lines(graph, record, file);
        });
        for_each_record({counts}, graphs, [](FlowGraph& graph, std::uint32_t tag, Words record) {
            if (tag == counters_tag) read_counters(graph, record);
        });
    } catch (const Error&) {
        return std::nullopt;
    }
    std::map<int, bool> ran;
    for (const auto& [number, graph] : graphs) {
        std::map<std::uint32_t, Balance> blocks = balanced(graph.arcs);
        for (const auto& [block, line] : graph.lines) ran[line] |= blocks[block].ran;
    }
    std::vector<int> lines;
    for (const auto& [line, reached] : ran) {
        if (!reached) lines.push_back(line);
    }
    return lines;
}

}  // namespace swanlake
