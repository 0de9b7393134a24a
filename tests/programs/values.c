// Varargs, structs by value, function pointers, atomics, inline asm and MMX.
#include <mmintrin.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

struct box { long low, high, step; char tag[12]; };
static struct box boxes[3] = {{1, 9, 2, "odd"}, {0, 8, 4, "even"}, {5, 6, 1, "tiny"}};
static const char *last_tag = boxes[2].tag;
static atomic_int counter;
extern int absent(void) __attribute__((weak));

__attribute__((noinline)) static double mean(int count, ...) {
  va_list values;
  va_start(values, count);
  double sum = 0;
  for (int i = 0; i < count; i++) sum += va_arg(values, double);
  va_end(values);
  return sum / count;
}

__attribute__((noinline)) struct box widen(struct box box, long by) {
  box.low -= by;
  box.high += by;
  strcat(box.tag, "+");
  return box;
}

static int twice(int x) { return 2 * x; }
static int negated(int x) { return -x; }
__attribute__((noinline)) int (*pick(int which))(int) { return which ? twice : negated; }

__attribute__((noinline)) int add_in_memory(int start, int more) {
  __asm__("addl %1, %0" : "+m"(start) : "r"(more));
  return start;
}

__attribute__((noinline)) int is_zero(int x) {
  __asm__ goto("testl %0, %0; jz %l1" : : "r"(x) : "cc" : zero);
  return 0;
zero:
  return 1;
}

__attribute__((noinline)) long long saturate(long long a, long long b) {
  long long sum = _mm_cvtm64_si64(_mm_adds_pu8(_mm_cvtsi64_m64(a), _mm_cvtsi64_m64(b)));
  _mm_empty();
  return sum;
}

int main(int argc, char **argv) {
  (void)argv;
  printf("%.2f\n", mean(3, 1.5, 2.5, 5.0));
  struct box wide = widen(boxes[argc], 3);
  printf("%ld %ld %s %s %s\n", wide.low, wide.high, wide.tag, boxes[argc].tag, last_tag);
  printf("%d %d %d\n", pick(argc)(21), pick(0)(4), absent ? absent() : -1);
  int expected = 5;
  atomic_fetch_add(&counter, 5);
  int swapped = atomic_compare_exchange_strong(&counter, &expected, 7);
  printf("%d %d\n", swapped, atomic_load(&counter));
  printf("%d %d %d\n", add_in_memory(40, 2), is_zero(argc), is_zero(argc - 1));
  printf("%llx %d\n", saturate(0x01f0807f00ff10aa, 0x0120808001010101), __builtin_clz(argc));
  return 0;
}
