auto both = R"(
  constant float* table
  store the i32* somewhere
  %v = load i32, ptr %p
)";
auto type = "i8*";
