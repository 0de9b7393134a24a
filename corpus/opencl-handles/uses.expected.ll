target triple = "spirv32-unknown-unknown"
%opencl.event_t = type opaque
%opencl.event_t.1 = type opaque
%pending = type { i32, [2 x target("spirv.Event")] }
@last = addrspace(1) global target("spirv.Event") zeroinitializer

declare target("spirv.Event") @copy(target("spirv.Event") noundef, ...)

define spir_func target("spirv.Event") @wait(ptr captures(none) %list, i1 %again) {
entry:
  %first = load target("spirv.Event"), ptr %list
  br i1 %again, label %more, label %done
more:
  %next = call target("spirv.Event") (target("spirv.Event"), ...) @copy(target("spirv.Event") %first) memory(none)
  store target("spirv.Event") zeroinitializer, ptr %list
  br label %done
done:
  %event = phi target("spirv.Event") [ zeroinitializer, %entry ], [ %next, %more ]
  %renamed = bitcast target("spirv.Event") %event to target("spirv.Event")
  ret target("spirv.Event") %renamed
}

!0 = !{}
