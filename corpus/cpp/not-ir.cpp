auto kernel = R"(
  constant float* table;
  global float* out
  type double* 
)";
void log() { printf("free %d %s", n, unit); printf("%p = malloc %zu", p, n); puts("store the float* here"); }
