%node = type { %node*, i32 addrspace(1)* }
@callbacks = global [1 x void (i8*)*] zeroinitializer
@mixed = global i8 addrspace(1)* addrspace(2)* null
@plain = global i8 addrspace(0)* null
declare <2 x i8*> @lanes(i8*nest, void (i32, ; the size
                                        i8*)*)
!names = !{!0}
!0 = !{!"float*", %node* null}
