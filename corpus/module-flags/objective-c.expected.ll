!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6}
!0 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!1 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular"}
!2 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!3 = !{i32 4, !"Objective-C Class Properties", i32 0}
!4 = !{i32 1, !"Swift ABI Version", i32 7}
!5 = !{i32 1, !"Swift Major Version", i8 5}
!6 = !{i32 1, !"Swift Minor Version", i8 1}
