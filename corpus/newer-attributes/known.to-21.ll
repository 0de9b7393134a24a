declare range(i8 0, 2) i8 @f(ptr dead_on_return writable) memory(argmem: readwrite, errnomem: write) "frame-pointer"="reserved"
