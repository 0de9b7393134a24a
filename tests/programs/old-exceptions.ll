; C++ exceptions, written as LLVM 2.8 had them.

@_ZTIi = external constant i8*
@_ZTIc = external constant i8*
@cleaned = private constant [10 x i8] c"clean %d\0A\00"
@caught = private constant [8 x i8] c"int %d\0A\00"
@other = private constant [10 x i8] c"other %d\0A\00"

declare i32 @printf(i8*, ...)
declare i8* @__cxa_allocate_exception(i64)
declare void @__cxa_throw(i8*, i8*, i8*)
declare i8* @__cxa_begin_catch(i8*)
declare void @__cxa_end_catch()
declare i32 @__gxx_personality_v0(...)
declare i8* @llvm.eh.exception()
declare i32 @llvm.eh.selector(i8*, i8*, ...)
declare i32 @llvm.eh.typeid.for(i8*)
declare void @llvm.eh.resume(i8*, i32)

; Throws an int for 1, a char for 2, and nothing for 0.
define void @throw(i32 %n) {
  %is_quiet = icmp eq i32 %n, 0
  br i1 %is_quiet, label %quiet, label %loud
loud:
  %e = call i8* @__cxa_allocate_exception(i64 4)
  %content = bitcast i8* %e to i32*
  store i32 42, i32* %content
  %is_int = icmp eq i32 %n, 1
  %type = select i1 %is_int, i8* bitcast (i8** @_ZTIi to i8*), i8* bitcast (i8** @_ZTIc to i8*)
  call void @__cxa_throw(i8* %e, i8* %type, i8* null)
  unreachable
quiet:
  ret void
}

; The cleanup runs on the normal path too, and there is no selector.
define void @finally(i32 %n) {
entry:
  invoke void @throw(i32 0) to label %second unwind label %cleanup
second:
  invoke void @throw(i32 %n) to label %fine unwind label %cleanup
fine:
  br label %cleanup
cleanup:
  %from = phi i32 [ 1, %entry ], [ 2, %second ], [ 0, %fine ]
  call i32 (i8*, ...)* @printf(i8* getelementptr ([10 x i8]* @cleaned, i32 0, i32 0), i32 %from)
  %failed = icmp ne i32 %from, 0
  br i1 %failed, label %rethrow, label %done
rethrow:
  unwind
done:
  ret void
}

define void @catch_int(i32 %n) {
  invoke void @finally(i32 %n) to label %done unwind label %handler
handler:
  %e = call i8* @llvm.eh.exception()
  br label %choose
choose:
  %id = call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* %e, i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*), i8* bitcast (i8** @_ZTIi to i8*), i32 0)
  %int = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*))
  %is_int = icmp eq i32 %id, %int
  br i1 %is_int, label %catch, label %pass
catch:
  %object = call i8* @__cxa_begin_catch(i8* %e)
  %content = bitcast i8* %object to i32*
  %value = load i32* %content
  call i32 (i8*, ...)* @printf(i8* getelementptr ([8 x i8]* @caught, i32 0, i32 0), i32 %value)
  call void @__cxa_end_catch()
  ret void
pass:
  call void @llvm.eh.resume(i8* %e, i32 %id)
  unreachable
done:
  ret void
}

define i32 @main() {
entry:
  invoke void @catch_int(i32 0) to label %one unwind label %handler
one:
  invoke void @catch_int(i32 1) to label %two unwind label %handler
two:
  invoke void @catch_int(i32 2) to label %missed unwind label %handler
handler:
  %n = phi i32 [ 0, %entry ], [ 1, %one ], [ 2, %two ]
  %e = call i8* @llvm.eh.exception()
  call i32 (i8*, i8*, ...)* @llvm.eh.selector(i8* %e, i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*), i8* null)
  call i8* @__cxa_begin_catch(i8* %e)
  call i32 (i8*, ...)* @printf(i8* getelementptr ([10 x i8]* @other, i32 0, i32 0), i32 %n)
  call void @__cxa_end_catch()
  ret i32 0
missed:
  ret i32 1
}
