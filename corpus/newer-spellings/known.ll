@near = global i64 ptrtoaddr (ptr @near to i64), code_model "small"
