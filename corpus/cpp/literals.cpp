float* host_code = nullptr; // "%v = load i32* %p"
const char quote = '"';
const long size = 1'000;

auto raw = R"ir(
  define void @f(i8* %p) { ret void }
)ir";

auto rows = "@text = constant [2 x i8] c\"a\\00\"\n"
            "define i8** @make() {\n" // allocates
            "\t%p = alloca i8*\n"
            "\tret i8"
            "** %p\n"
            "}\n";

auto prose = "an i32* is a pointer";
void emit(const char *type) { printf("%%v = load %s* %%p\n", type); printf("declare void @f(%s*)", type); }
