const char *ir =
    "%a = load i32, ptr %p\n"
    // llup: skip
    "%b = load i32* %p\n"
    "%c = load i32, ptr %p\n";
