@shared = addrspace(3) global i32 0
@flat = global i8* bitcast (i32 addrspace(3)* @shared to i8*)

define void @f(i32* %p, <2 x i8 addrspace(1)*> %v) {
  %1 = bitcast i32* %p to float addrspace(1)*
  %lanes = bitcast <2 x i8 addrspace(1)*> %v to <2 x i8*>
  %both = bitcast i8* bitcast (i32 addrspace(3)* @shared to i8*) to i8 addrspace(2)*
  store float 0.0, float addrspace(1)* %1
  ret void
}
