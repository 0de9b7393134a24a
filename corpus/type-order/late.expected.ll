%outer = type { i8, %inner }

%inner = type {ptr,i32}
define void @f(ptr %p) {
  %slot = alloca %outer
  ret void
}

; stays here
%unneeded = type { i64 }
