declare void @kept(ptr dead_on_return initializes((0, 4))) nocreateundeforpoison memory(errnomem: write)
declare void @sized(ptr dead_on_return(4)) flatten memory(argmem: read, target_mem: write)
