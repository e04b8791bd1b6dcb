#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <queue>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "lake/lake.hpp"
#include "lake/verdict.hpp"

// Stand-ins for the standard types that the plain programs use, so that those can run inside this
// process. Where the real program would pass a limit or an array's end, a stand-in throws. Work is
// counted, not timed, so the result repeats exactly. Inlining is forced because g++ gives it up in
// a file of fifty programs.
namespace swanlake::meter {

struct Overrun {
    Verdict verdict;
};

struct Allowance {
    std::int64_t steps = 0;  // a step is one look at a number or cell in a container
    std::size_t bytes = 0;   // for any one vector that grows
    int depth = 0;           // of calls
};

inline thread_local constinit Allowance allowance;

[[noreturn, gnu::cold, gnu::noinline]] inline void overrun(Verdict verdict) {
    throw Overrun{verdict};
}

[[gnu::always_inline]] inline void step() {
    if (--allowance.steps < 0) overrun(Verdict::TLE);
}

template <class T>
struct vector : std::vector<T> {
    using std::vector<T>::vector;

    [[gnu::always_inline]] T& operator[](std::size_t index) { return this->data()[checked(index)]; }
    [[gnu::always_inline]] const T& operator[](std::size_t index) const {
        return this->data()[checked(index)];
    }
    T& at(std::size_t index) { return (*this)[index]; }

    // A vector is copied as it grows, so it needs twice its size.
    void push_back(const T& value) {
        if (2 * this->size() * sizeof(T) >= allowance.bytes) overrun(Verdict::MLE);
        if (this->size() == on_the_way_to_mle && allowance.bytes != SIZE_MAX) take_all_room();
        std::vector<T>::push_back(value);
    }

private:
    static constexpr std::size_t on_the_way_to_mle = 1 << 19;

    // At once and in huge pages, since fresh memory would be most of the time that such a run
    // takes.
    [[gnu::noinline]] void take_all_room() {
        this->reserve(allowance.bytes / 2 / sizeof(T) + 1);
        void* start = this->data();
        std::size_t bytes = this->capacity() * sizeof(T);
        if (std::align(4096, 1, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
    }

    [[nodiscard, gnu::always_inline]] std::size_t checked(std::size_t index) const {
        if constexpr (std::is_trivially_copyable_v<T>) step();
        // In bytes, which spares a division.
        if (index * sizeof(T) >= this->size() * sizeof(T)) overrun(Verdict::RE);
        return index;
    }
};

struct string : vector<char> {
    using vector<char>::vector;
    static constexpr std::size_t npos = std::string::npos;

    [[nodiscard]] std::size_t find(char wanted) const {
        const auto found = std::find(begin(), end(), wanted);
        return found == end() ? npos : found - begin();
    }
};

template <class T>
class queue {
public:
    void push(const T& value) { newer_.push_back(value); }
    void swap(queue& other) noexcept { std::swap(*this, other); }
    [[nodiscard]] bool empty() { return size() == 0; }

    // A program that keeps coming back to an empty queue waits for ice that will never melt.
    [[nodiscard]] std::size_t size() {
        constexpr int patience = 3;
        const std::size_t count = older_.size() - head_ + newer_.size();
        if (count == 0 && ++idle_rounds_ > patience) overrun(Verdict::TLE);
        return count;
    }

    [[nodiscard, gnu::always_inline]] T front() {
        if (head_ == older_.size()) turn_over();
        step();
        return older_[head_];
    }

    void pop() {
        if (head_ == older_.size()) turn_over();
        ++head_;
    }

private:
    [[gnu::noinline]] void turn_over() {
        if (newer_.empty()) overrun(Verdict::RE);
        older_.swap(newer_);
        newer_.clear();
        head_ = 0;
        idle_rounds_ = 0;
    }

    std::vector<T> older_;
    std::vector<T> newer_;
    std::size_t head_ = 0;  // in older_
    int idle_rounds_ = 0;
};

// For a recursion that returns nothing. One that gets too deep returns all the way up before it
// throws, since unwinding so many frames would take longer than the search.
template <class Signature>
class function {
public:
    template <class Body>
    function(Body body) : body_(std::move(body)) {}

    template <class... Arguments>
    void operator()(Arguments... arguments) {
        overflowed_ |= ++depth_ > allowance.depth;
        if (!overflowed_) body_(arguments...);
        if (--depth_ == 0 && overflowed_) overrun(Verdict::RE);
    }

private:
    std::function<Signature> body_;
    int depth_ = 0;
    bool overflowed_ = false;
};

// What a program's main would read.
[[nodiscard]] vector<string> rows_of(const Lake& lake);

}  // namespace swanlake::meter
