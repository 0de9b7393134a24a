%handle = type opaque

@cells = global { %handle } zeroinitializer
@llvm.used = appending global [1 x i8*] [i8* @byte]
@byte = global i8 0
@reader = global [1 x i8*]* @llvm.used
@far = external global i8 addrspace(16777216)*
@fast = ifunc void (), i8* ()* @pick

declare i8* @pick()
declare void @take(%handle)
declare void @jump(label)
declare void @copy([4294967296 x i8]* byval)
declare x86_intrcc void @interrupt(i32)
declare void @frames() "frame-pointer"="yes"
declare void @patched() "patchable-function-entry"="two"
declare void @signed() "sign-return-address"="yes"
declare void @featured() "target-features"="avx"

define void @f(i9000000* %p) {
  %wide = load i9000000* %p
  ret void
}
