%t = type { i8 }
%t = type { i16 }
