; The complex addresses of the variables that a block captures, and an instance variable's property.
define void @block(i8* %self) {
  %slot = alloca i8*
  store i8* %self, i8** %slot
  call void @llvm.dbg.declare(metadata !{i8** %slot}, metadata !5), !dbg !8
  call void @llvm.dbg.declare(metadata !{i8* %self}, metadata !6), !dbg !8
  call void @llvm.dbg.value(metadata !{i8* %self}, i64 0, metadata !7), !dbg !8
  ret void, !dbg !8
}

declare void @llvm.dbg.declare(metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata)

!llvm.dbg.cu = !{!0}
!0 = metadata !{i32 786449, metadata !1, i32 4, metadata !"cc", i1 true, metadata !"", i32 0, null, metadata !{metadata !9}, metadata !{metadata !4}, null, null, metadata !"", i32 1}
!1 = metadata !{metadata !"a.cpp", metadata !"/src"}
!2 = metadata !{i32 786468, null, null, metadata !"int", i32 0, i64 32, i64 32, i64 0, i32 0, i32 5}
!3 = metadata !{i32 786453, i32 0, null, metadata !"", i32 0, i64 0, i64 0, i64 0, i32 0, null, metadata !{null}, i32 0, null, null, null}
!4 = metadata !{i32 786478, metadata !1, metadata !1, metadata !"block", metadata !"block", metadata !"", i32 1, metadata !3, i1 false, i1 true, i32 0, i32 0, null, i32 256, i1 true, void (i8*)* @block, null, null, null, i32 1}
!5 = metadata !{i32 786688, metadata !4, metadata !"first", metadata !1, i32 2, metadata !2, i32 0, i32 0, i64 2, i64 1, i64 32}
!6 = metadata !{i32 786688, metadata !4, metadata !"second", metadata !1, i32 3, metadata !2, i32 0, i32 0, metadata !{i64 1, i64 36}}
!7 = metadata !{i32 786688, metadata !4, metadata !"third", metadata !1, i32 4, metadata !2, i64 1, i64 40}
!8 = metadata !{i32 5, i32 0, metadata !4, null}
!9 = metadata !{i32 786451, metadata !1, null, metadata !"View", i32 7, i64 64, i64 32, i32 0, i32 512, null, metadata !{metadata !10, metadata !11, metadata !12}, i32 16, null, null, null}
!10 = metadata !{i32 786445, metadata !1, metadata !9, metadata !"_top", i32 8, i64 32, i64 32, i64 0, i32 2, metadata !2, metadata !11}
!11 = metadata !{i32 803328, metadata !"top", metadata !1, i32 9, metadata !"top", metadata !"setTop:", i32 12, metadata !2}
!12 = metadata !{i32 720909, metadata !9, metadata !"_left", metadata !1, i32 10, i64 32, i64 32, i64 32, i32 2, metadata !2, metadata !"left", metadata !"left", metadata !"setLeft:", i32 12}
