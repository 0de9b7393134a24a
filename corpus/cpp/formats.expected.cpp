// Each of these would lose or repeat an argument.
std::string a = Print("  %s = load %s, %s* %s\n", res, ty, ty, ptr);
const char *b = "  %%v%d = bitcast %s* %%p to i8*\n";
auto c = llvm::formatv("declare void @f({0}*, i32)", ty);
std::string d = "  store i32 0, " + ty + "* %p\n";
// These keep them all.
std::string e = Print("  %%v%d = load i%d, ptr %s\n", n, bits, ptr), f = Print("  %%v%d = load i32, ptr %s\n", n, ptr);
auto g = llvm::formatv("define void @f({0} %v, ptr %p) {{", ty);
auto h = absl::Substitute("store $0 %v, ptr %p", ty);
void i(std::ostream &out) { out << "  %v = load i8, ptr " << name(p) << ", align 1\n"; }
// These are no formats.
auto j = "define void @f(ptr %s, ptr %p) {\n  ret void\n}\n%struct.S = type {}\n%d = type {}\n";
// A macro between literals is a hole.
auto k = "store i64 %" PRId64 ", ptr %%p\n";
#define DECLARE(type) "declare void @f(" #type "*)"
// A conversion may run into a name.
auto l = Print("%s = bitcast %sVec* %s to i8*", res, ty, ptr);
