class Strings {
    String block = """
        declare void @f(ptr)
        """;
    String rows = "define ptr @make() {\n"
        + "  %p = call ptr @malloc(i64 1)\n"
        + "  ret ptr %p\n"
        + "}\n"
        + "declare noalias ptr @malloc(i64)\n";
}
