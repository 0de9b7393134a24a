@shared = addrspace(3) global i32 0
@flat = global ptr inttoptr (i64 ptrtoint (ptr addrspace(3) @shared to i64) to ptr)

define void @f(ptr %p, <2 x ptr addrspace(1)> %v) {
  %bits = ptrtoint ptr %p to i64
  %1 = inttoptr i64 %bits to ptr addrspace(1)
  %lanes.bits = ptrtoint <2 x ptr addrspace(1)> %v to <2 x i64>
  %lanes = inttoptr <2 x i64> %lanes.bits to <2 x ptr>
  %both.bits = ptrtoint ptr inttoptr (i64 ptrtoint (ptr addrspace(3) @shared to i64) to ptr) to i64
  %both = inttoptr i64 %both.bits to ptr addrspace(2)
  store float 0.0, ptr addrspace(1) %1
  ret void
}
