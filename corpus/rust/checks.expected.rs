// CHECK-LABEL: @peek(ptr {{.*}}%byte)
// CHECK: load i8, {{i8\*|ptr}} %byte
#[no_mangle]
pub fn peek<'a>(byte: &'a u8) -> u8 {
    // An i8* in prose.
    *byte // CHECK: load i8, ptr %byte
}
