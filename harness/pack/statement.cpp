#include "harness/pack/statement.hpp"

#include "harness/base/text.hpp"

namespace swanlake {

std::vector<Statement> statements(const Problem& problem) {
    const Limits& limits = problem.limits;
    const Statement english{
        .language = "en",
        .title = "Swan Lake",
        .limits =
            formatted("Time limit: {:g} s. Memory limit: {} MB.", limits.seconds, limits.memory_mb),
        .story =
            {"",
             {"Spring has come to a lake on which two swans have spent the winter. The lake is a "
              "grid of R rows and C columns, and each cell is either water or ice.",
              "Every day, all ice that shares an edge with water melts at the same moment. "
              "Touching at a corner is not enough. The cell of a swan is water, and nothing "
              "outside the lake melts any ice.",
              "A swan swims from a cell of water to another that shares an edge with it, as far as "
              "it likes in one day. After how many days can the two swans first meet?"}},
        .input =
            {"Input",
             {formatted("The first line holds the integers R and C, each from 1 to {}.",
                        judge_side_limit),
              "Each of the next R lines holds C characters: `.` for water, `X` for ice, or `L` for "
              "a swan. There are exactly two swans.",
              problem.rules.admits_answer(0)
                  ? "The swans may be able to meet before any ice melts; the answer is then 0."
                  : "The swans cannot meet before some ice has melted, so the answer is never 0."}},
        .output = {"Output",
                   {"Print one integer: the least number of days after which the swans can meet."}},
        .source = {"Source",
                   {"This problem was first set in Croatia as LABUDOVI, and is problem 3197 on "
                    "Baekjoon Online Judge, where the samples come from. The wording and the other "
                    "tests are by the swanlake project."}},
        .sample_input = "Sample input",
        .sample_output = "Sample output",
    };
    const Statement korean{
        .language = "ko",
        .title = "백조의 호수",
        .limits =
            formatted("시간 제한: {:g}초. 메모리 제한: {} MB.", limits.seconds, limits.memory_mb),
        .story = {"",
                  {"백조 두 마리가 겨울을 난 호수에 봄이 왔다. 호수는 R행 C열의 격자이고, 각 칸은 "
                   "물 또는 얼음이다.",
                   "하루가 지날 때마다 물과 변을 맞댄 얼음이 모두 동시에 녹는다. 꼭짓점만 닿은 "
                   "얼음은 녹지 않는다. 백조가 있는 칸은 물이며, 호수 바깥은 얼음을 녹이지 않는다.",
                   "백조는 변을 맞댄 물 칸으로만 헤엄칠 수 있고, 하루에 갈 수 있는 거리에는 제한이 "
                   "없다. 두 백조가 처음으로 만날 수 있게 되는 것은 며칠 뒤인지 구하여라."}},
        .input =
            {"입력",
             {formatted("첫 줄에 정수 R과 C가 주어진다. 두 수는 모두 1 이상 {} 이하이다.",
                        judge_side_limit),
              "이어지는 R개의 줄에는 각각 C개의 문자가 있다. `.`은 물, `X`는 얼음, `L`은 백조를 "
              "뜻한다. 백조는 정확히 두 마리이다.",
              problem.rules.admits_answer(0)
                  ? "얼음이 녹기 전에 이미 두 백조가 만날 수 있는 경우도 있으며, 이때 답은 0이다."
                  : "얼음이 녹기 전에는 두 백조가 만날 수 없다. 즉, 답이 0인 입력은 없다."}},
        .output = {"출력",
                   {"두 백조가 만날 수 있게 될 때까지 걸리는 최소 일수를 정수 하나로 출력한다."}},
        .source = {"출처",
                   {"이 문제는 크로아티아에서 LABUDOVI라는 이름으로 처음 출제되었고, 백준 온라인 "
                    "저지의 3197번 문제이다. 예제는 그곳에서 가져왔으며, 지문과 나머지 테스트는 "
                    "swanlake 프로젝트에서 만들었다."}},
        .sample_input = "예제 입력",
        .sample_output = "예제 출력",
    };
    return {english, korean};
}

}  // namespace swanlake
