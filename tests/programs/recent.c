// What recent releases of Clang write with intrinsics and debug info that older ones lack.
#include <math.h>
#include <stdio.h>

_Thread_local int calls = 3;

__attribute__((noinline)) static int order(long left, long right) { return (left > right) - (left < right); }

__attribute__((noinline)) static int sum(int count) {
  static int offset = 2;
  typedef struct { int weight; } Cell;
  enum { FIRST = 1 };
  Cell cells[count];
  int total = offset++;
  for (int i = 0; i < count; i++) cells[i].weight = i + FIRST;
  for (int i = 0; i < count; i++) {
    if (__builtin_expect(total > 40, 0)) goto done;
    total += cells[i].weight;
  }
done:
  return total + calls++;
}

int main(int count, char **arguments) {
  double x = count * 0.5;
  int exponent;
  double whole, part = modf(x + 2, &whole), fraction = __builtin_frexp(x * 48, &exponent);
  printf("%d %d %d\n", order(count, 0), order(count, 1), order(count, 2));
  printf("%d\n", sum(count + 4));
  printf("%d\n", sum(count + 20));
  printf("%.6f %.6f %.6f %.6f\n", tan(x), atan2(x, 2), cosh(x), (double)asinf((float)x));
  printf("%.6f %.6f %.6f\n", sin(x), cos(x), ldexp(x, count + 2));
  printf("%g %g %g %d\n", whole, part, fraction, exponent);
  printf("%g %g\n", fmax(x, NAN), fmin(x, count));
  volatile double edges[] = {0.0, -0.0, -2.5, INFINITY, NAN};
  for (int i = 0; i < 25; i++) {
    double left = edges[i / 5], right = edges[i % 5];
    printf("%g %g ", __builtin_fminimum_num(left, right), __builtin_fmaximum_num(left, right));
    printf("%g\n", modf(left, &whole));
  }
  __builtin_sincos(x, &whole, &part);
  printf("%.6f %.6f\n", whole, part);
  printf("%d\n", __builtin_return_address(0) != 0 && arguments);
}
