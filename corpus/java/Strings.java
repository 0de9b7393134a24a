class Strings {
    String block = """
        declare void @f(i8*)
        """;
    String rows = "define i8* @make() {\n"
        + "  %p = malloc i8\n"
        + "  ret i8* %p\n"
        + "}\n";
}
