define void @unsafe(float* %sum, i32* %count) #0 {
  %a = atomicrmw fadd float* %sum, float 1.0 monotonic, align 4
  %b = atomicrmw xchg float* %sum, float 1.0 monotonic, align 4
  %c = atomicrmw add i32* %count, i32 1 monotonic, align 4
  ret void
}

define void @safe(float* %sum) "amdgpu-unsafe-fp-atomics"="false" {
  %a = atomicrmw fadd float* %sum, float 1.0 monotonic, align 4
  ret void
}

attributes #0 = { argmemonly "amdgpu-unsafe-fp-atomics"="true" }
