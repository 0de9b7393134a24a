declare void @elsewhere() "amdgpu-unsafe-fp-atomics"="true"
