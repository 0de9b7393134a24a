%hidden = type opaque
%list = type { i32, ptr }
