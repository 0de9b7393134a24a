@g = external global %late
%late = type { i32 }
