declare void @kept(ptr dead_on_return initializes((0, 4))) nocreateundeforpoison memory(errnomem: write)
declare void @sized(ptr) memory(argmem: read, target_mem0: write, target_mem1: write)
