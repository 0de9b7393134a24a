target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
%moves = type { i8, i256, i128, ptr addrspace(6), i8 }
