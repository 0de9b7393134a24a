%node = type { ptr, ptr addrspace(1) }
@callbacks = global [1 x ptr] zeroinitializer
@mixed = global ptr addrspace(2) null
@plain = global ptr null
declare <2 x ptr> @lanes(ptr nest, ptr ; the size
)
!names = !{!0}
!0 = !{!"float*", ptr null}
