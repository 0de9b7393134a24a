// The end of a generated program, which has defined `hash` and `fill` for each of its structs.

// All that a coroutine needs of the library. Clang 13 looks for it in `std::experimental`.
#if __clang_major__ < 14
namespace std::experimental {
#else
namespace std {
#endif
template <class Result, class...> struct coroutine_traits { using promise_type = typename Result::promise_type; };
template <class Promise = void> struct coroutine_handle {
  void *frame;
  static coroutine_handle from_address(void *frame) noexcept { return {frame}; }
  void *address() const noexcept { return frame; }
};
}

struct Pause {
  bool await_ready() noexcept { return false; }
  template <class Handle> void await_suspend(Handle handle) noexcept { *frame = handle.address(); }
  void await_resume() noexcept {}
  void **frame;
};

struct Channel { void *frame; u64 value; };

struct Task {
  struct promise_type {
    template <class... Rest> promise_type(Channel &channel, Rest &&...) : channel(channel) {}
    Task get_return_object() { return {}; }
    Pause initial_suspend() { return {&channel.frame}; }
    Pause final_suspend() noexcept { return {&channel.frame}; }
    Pause yield_value(u64 value) { channel.value = value; return {&channel.frame}; }
    void return_void() {}
    void unhandled_exception() {}
    Channel &channel;
  };
};

template <class S> APART u64 refill(S *s, u64 seed) { fill(*s, seed); return hash(*s); }

// The struct itself stays out of the frame, in which LLVM 13 misplaces what is aligned to more than a word.
template <class S> Task values(Channel &channel, S *kept, u64 seed) {
  struct { char round; unsigned _ExtInt(100) wide; u64 low : 40, high : 24, more : 24; } state = {0, seed, 1, 2, 3};
  for (; state.round < 3; state.round++) {
    co_yield refill(kept, hash_bytes(&state.round, 1) + (u64)(state.wide >> 40) + state.low + state.more);
    state.wide = state.wide << 20 | 5;
    state.more += state.high;
  }
}

template <class S> u64 generate(const S &s, u64 seed) {
  Channel channel{};
  S kept = s;
  values(channel, &kept, seed);
  for (__builtin_coro_resume(channel.frame); !__builtin_coro_done(channel.frame); __builtin_coro_resume(channel.frame))
    seed = mix(seed, channel.value);
  __builtin_coro_destroy(channel.frame);
  return seed;
}

struct Root { char tag = 1; virtual u64 sum() const = 0; virtual ~Root() {} };
template <class S> struct Left : virtual Root { S left; char tail = 2; };
template <class S> struct Right : virtual Root { short head = 3; S right[2]; };
template <class S> struct Both : Left<S>, Right<S> {
  u64 sum() const override { return hash(this->left) + hash(this->right[1]) + this->tail + this->head + this->tag; }
};

template <class S> u64 inherit(const S &s, u64 seed) {
  auto *both = new Both<S>;
  both->left = s;
  fill(both->right[1], seed);
  Root *volatile root = both;
  u64 result = mix(root->sum(), dynamic_cast<Right<S> *>(root)->head);
  delete root;
  return result;
}

template <class S> struct Guard { u64 &trail; S held; ~Guard() { trail = mix(trail, hash(held)); } };
template <class S> struct Fault { char code; const S *culprit; unsigned _ExtInt(100) wide; int depth; };

template <class S> APART void descend(const S &s, int depth, u64 &trail) {
  Guard<S> guard{trail, s};
  fill(guard.held, trail + depth);
  if (depth == 0) throw Fault<S>{5, nullptr, trail, 9};
  try { descend(guard.held, depth - 1, trail); }
  catch (int) { trail = 0; }
  catch (Fault<S> &fault) { fault.depth++; throw; }
}

template <class S> u64 unwind(const S &s, u64 trail) {
  try { descend(s, trail % 4, trail); }
  catch (Fault<S> fault) { return mix(trail, fault.code + fault.depth + (u64)fault.wide); }
  return 0;
}

namespace detail { template <class F> APART u64 twice(F f) { u64 first = f(); return mix(first, f()); } }

template <class S> u64 capture(const S &s, u64 seed) {
  using detail::twice;
  static thread_local S last = s;
  char step = seed;
  return twice([step, copy = last, seed]() mutable { using namespace detail; fill(copy, hash(copy) + step); return hash(copy) + seed; });
}

template <class S> struct Pair { char first; S second; int third; u64 get() { return hash(second) + third; } };

template <class S> u64 point_to_members(const S &s, u64 seed) {
  Pair<S> pairs[2] = {{1, s, 2}, {3, s, 4}};
  S Pair<S>::*volatile member = &Pair<S>::second;
  u64 (Pair<S>::*volatile method)() = &Pair<S>::get;
  fill(pairs[1].*member, seed);
  return mix((pairs[0].*method)(), (pairs[1].*method)());
}

template <class S> struct Either { bool is_word; union { u64 word; S record; }; char after; };

template <class S> u64 choose(const S &s, u64 seed) {
  auto *cases = new Either<S>[3]{{true, {.word = seed}, 1}, {false, {.record = s}, 2}, {true, {.word = 7}, 3}};
  for (volatile int at = 0; at < 3; at = at + 1)
    seed = mix(seed, (cases[at].is_word ? cases[at].word : hash(cases[at].record)) + cases[at].after);
  delete[] cases;
  return seed;
}
