%outer = type { i8, %inner }

define void @f(%unneeded* %p) {
  %slot = alloca %outer
  ret void
}

%inner = type {i32*,i32} ; stays here
%unneeded = type { i64 }
