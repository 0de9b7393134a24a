target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
%moves = type { i8, [2 x i128], i128, [1 x i64], i8 }
