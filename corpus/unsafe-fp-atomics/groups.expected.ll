define void @unsafe(ptr %sum, ptr %count) memory(argmem: readwrite) {
  %a = atomicrmw fadd ptr %sum, float 1.0 monotonic, align 4, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}, !amdgpu.ignore.denormal.mode !{}
  %b = atomicrmw xchg ptr %sum, float 1.0 monotonic, align 4
  %c = atomicrmw add ptr %count, i32 1 monotonic, align 4
  ret void
}

define void @safe(ptr %sum) {
  %a = atomicrmw fadd ptr %sum, float 1.0 monotonic, align 4
  ret void
}

attributes #0 = { memory(argmem: readwrite) "amdgpu-unsafe-fp-atomics"="true" }
