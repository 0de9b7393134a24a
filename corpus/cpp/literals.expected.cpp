float* host_code = nullptr; // "%v = load i32* %p"
const char quote = '"';
const long size = 1'000;

auto raw = R"ir(
  define void @f(ptr %p) { ret void }
)ir";

auto rows = "@text = constant [2 x i8] c\"a\\00\"\n"
            "define ptr @make() {\n" // allocates
            "\t%p = alloca ptr\n"
            "\tret ptr %p\n"
            "}\n";

auto prose = "an i32* is a pointer";
void emit(const char *type) { printf("%%v = load %s, ptr %%p\n", type); printf("declare void @f(%s*)", type); }
