target triple = "spirv32-unknown-unknown"
%opencl.event_t = type opaque
%opencl.event_t.1 = type opaque
%pending = type { i32, [2 x %opencl.event_t*] }
@last = addrspace(1) global %opencl.event_t* null

declare nonnull %opencl.event_t* @copy(%opencl.event_t* nocapture noundef readonly, ...)

define spir_func %opencl.event_t.1* @wait(%opencl.event_t** nocapture %list, i1 %again) {
entry:
  %first = load %opencl.event_t*, %opencl.event_t** %list, !nonnull !0
  br i1 %again, label %more, label %done
more:
  %next = call nonnull %opencl.event_t* (%opencl.event_t*, ...) @copy(%opencl.event_t* nonnull %first) readnone
  store %opencl.event_t* null, %opencl.event_t** %list
  br label %done
done:
  %event = phi %opencl.event_t* [ null, %entry ], [ %next, %more ]
  %renamed = bitcast %opencl.event_t* %event to %opencl.event_t.1*
  ret %opencl.event_t.1* %renamed
}

!0 = !{}
