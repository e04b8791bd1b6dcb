#include "tools/pack/statement/statement.hpp"

namespace swanlake {

std::span<const Phrases> all_phrases() {
    static constexpr auto table = std::to_array<Phrases>({
        {.language = "en",
         .limits = "Time limit: {:g} s. Memory limit: {} MB.",
         .input = "Input",
         .output = "Output",
         .constraints = "Constraints",
         .subtasks = "Subtasks",
         .sample_input = "Sample input",
         .sample_output = "Sample output",
         .bound = "The grid has at most {0} rows and at most {0} columns.",
         .subtask = "Points: {0}. The grid has at most {1} rows and at most {1} columns.",
         .maybe_zero = "The two may be able to meet before any ice melts; the answer is then 0.",
         .never_zero = "The two cannot meet before some ice has melted, so the answer is never 0.",
         .caption = "The picture shows the grid of sample {}, from the start to the day on which "
                    "the two meet."},
        {.language = "ko",
         .limits = "시간 제한: {:g}초. 메모리 제한: {} MB.",
         .input = "입력",
         .output = "출력",
         .constraints = "제한",
         .subtasks = "서브태스크",
         .sample_input = "예제 입력",
         .sample_output = "예제 출력",
         .bound = "격자의 행과 열의 수는 각각 {} 이하이다.",
         .subtask = "{}점: 격자의 행과 열의 수는 각각 {} 이하이다.",
         .maybe_zero = "얼음이 녹기 전에 이미 둘이 만날 수 있는 경우도 있으며, 이때 답은 0이다.",
         .never_zero = "얼음이 녹기 전에는 둘이 만날 수 없다. 즉, 답이 0인 입력은 없다.",
         .caption = "그림은 예제 {}의 격자를 처음부터 둘이 만나는 날까지 보여 준다."},
        {.language = "zh",
         .limits = "时间限制：{:g} 秒。内存限制：{} MB。",
         .input = "输入",
         .output = "输出",
         .constraints = "数据范围",
         .subtasks = "子任务",
         .sample_input = "样例输入",
         .sample_output = "样例输出",
         .bound = "网格的行数和列数均不超过 {}。",
         .subtask = "{} 分：网格的行数和列数均不超过 {}。",
         .maybe_zero = "两者可能在冰融化之前就能相遇，此时答案为 0。",
         .never_zero = "在冰融化之前两者无法相遇，因此答案不会是 0。",
         .caption = "图中是样例 {} 的网格从开始到两者相遇那天的变化。"},
    });
    return table;
}

const Phrases& phrases_in(std::string_view language) {
    const auto found = std::ranges::find(all_phrases(), language, &Phrases::language);
    return found != all_phrases().end() ? *found : all_phrases()[0];
}

}  // namespace swanlake
