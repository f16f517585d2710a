	.file	"toss_main.c"
	.text
#APP
	
	.ifndef .L__pgolens_module_2734775309
	.set .L__pgolens_module_2734775309, 1
	.pushsection .text
	.section .text.__pgolens_module_2734775309,"axG",%progbits,__pgolens_module_2734775309,comdat
	.p2align 4
	.weak __pgolens_1_join
	.hidden	__pgolens_1_join
	.type	__pgolens_1_join, @function
__pgolens_1_join:
	movq	__pgolens_1_units(%rip), %rax
	movq	%rsi, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%rax, (%rdi)
	movl	8(%rsp), %eax
	movq	%r8, 24(%rdi)
	addl	%eax, __pgolens_1_module_id(%rip)
	movq	%rcx, 32(%rdi)
	movq	%r9, 40(%rdi)
	movq	%rdi, __pgolens_1_units(%rip)
	ret
	.size	__pgolens_1_join, .-__pgolens_1_join
	.section .text.__pgolens_module_2734775309,"axG",%progbits,__pgolens_module_2734775309,comdat
	.p2align 4
	.weak __pgolens_1_publish
	.hidden	__pgolens_1_publish
	.type	__pgolens_1_publish, @function
__pgolens_1_publish:
	pushq	%r12
	movl	$3, %edi
	pushq	%rbp
	pushq	%rbx
	movl	__pgolens_1_module_id(%rip), %ebx
	salq	$32, %rbx
	call	getauxval@PLT
	testq	%rax, %rax
	jne	.L__pgolens_module_2734775309_27
.L__pgolens_module_2734775309_6:
	call	getpid@PLT
	movl	%eax, %ebp
	movl	__pgolens_1_first_process(%rip), %eax
	testl	%eax, %eax
	jne	.L__pgolens_module_2734775309_8
	movl	%ebp, __pgolens_1_first_process(%rip)
.L__pgolens_module_2734775309_8:
	movq	__pgolens_1_units(%rip), %r12
	testq	%r12, %r12
	je	.L__pgolens_module_2734775309_3
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_9:
	movq	32(%r12), %rax
	movq	16(%r12), %rcx
	shrq	$3, %rax
	je	.L__pgolens_module_2734775309_14
	movq	8(%r12), %rsi
	xorl	%eax, %eax
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_13:
	movq	(%rsi,%rax,8), %rdx
	addq	$1, %rax
	addq	$8, %rcx
	movq	%rdx, -8(%rcx)
	movq	32(%r12), %rdx
	shrq	$3, %rdx
	cmpq	%rdx, %rax
	jb	.L__pgolens_module_2734775309_13
.L__pgolens_module_2734775309_14:
	movq	24(%r12), %rdi
	cmpq	$0, (%rdi)
	jne	.L__pgolens_module_2734775309_28
	movq	%rbx, %rsi
	call	*40(%r12)
.L__pgolens_module_2734775309_15:
	movq	(%r12), %r12
	testq	%r12, %r12
	jne	.L__pgolens_module_2734775309_9
.L__pgolens_module_2734775309_3:
	popq	%rbx
	popq	%rbp
	popq	%r12
	ret
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_28:
	cmpl	%ebp, __pgolens_1_first_process(%rip)
	je	.L__pgolens_module_2734775309_15
	movl	$1, %esi
	call	*40(%r12)
	jmp	.L__pgolens_module_2734775309_15
.L__pgolens_module_2734775309_27:
	movl	$5, %edi
	movq	%rax, %rbp
	call	getauxval@PLT
	imulq	$56, %rax, %rdx
	xorl	%eax, %eax
	leaq	0(%rbp,%rdx), %rcx
	testq	%rdx, %rdx
	je	.L__pgolens_module_2734775309_6
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_7:
	movzbl	0(%rbp), %edx
	addq	$1, %rbp
	xorl	%edx, %eax
	imull	$16777619, %eax, %eax
	cmpq	%rbp, %rcx
	jne	.L__pgolens_module_2734775309_7
	orq	%rax, %rbx
	jmp	.L__pgolens_module_2734775309_6
	.size	__pgolens_1_publish, .-__pgolens_1_publish
	.section .init_array,"awG",%init_array,__pgolens_module_2734775309,comdat
	.align 8
	.quad	__pgolens_1_publish
	.section .fini_array,"awG",%fini_array,__pgolens_module_2734775309,comdat
	.align 8
	.quad	__pgolens_1_publish
	.hidden	__pgolens_1_first_process
	.weak __pgolens_1_first_process
	.section .bss.__pgolens_module_2734775309,"awG",%nobits,__pgolens_module_2734775309,comdat
	.align 4
	.type	__pgolens_1_first_process, @object
	.size	__pgolens_1_first_process, 4
__pgolens_1_first_process:
	.zero	4
	.hidden	__pgolens_1_module_id
	.weak __pgolens_1_module_id
	.align 4
	.type	__pgolens_1_module_id, @object
	.size	__pgolens_1_module_id, 4
__pgolens_1_module_id:
	.zero	4
	.hidden	__pgolens_1_units
	.weak __pgolens_1_units
	.align 8
	.type	__pgolens_1_units, @object
	.size	__pgolens_1_units, 8
__pgolens_1_units:
	.zero	8
	.popsection
	.endif

	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"%u\n"
#NO_APP
	.section	.text.startup,"ax",@progbits
	.p2align 4
	.globl	main
	.type	main, @function
main:
.LFB11:
	.cfi_startproc
	subq	$8, %rsp
	.cfi_def_cfa_offset 16
	data16	leaq	__gcov_indirect_call@tlsgd(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	cmpq	$0, (%rax)
	je	.L2
	movq	main@GOTPCREL(%rip), %rsi
	movl	$108032747, %edi
	call	__gcov_indirect_call_profiler_v4@PLT
.L2:
	addq	$1, __gcov0.main(%rip)
	cmpq	$0, __gcov7.main(%rip)
	jne	.L3
	movq	__gcov_time_profiler_counter@GOTPCREL(%rip), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	movq	%rax, __gcov7.main(%rip)
	movq	%rax, (%rdx)
.L3:
	movl	$10000, %edi
	call	toss@PLT
	leaq	.LC0(%rip), %rdi
	addq	$1, 8+__gcov0.main(%rip)
	movl	%eax, %esi
	xorl	%eax, %eax
	call	printf@PLT
	addq	$1, 16+__gcov0.main(%rip)
	xorl	%eax, %eax
	addq	$8, %rsp
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE11:
	.size	main, .-main
	.p2align 4
	.type	_sub_I_00101_0, @function
_sub_I_00101_0:
.LFB13:
	.cfi_startproc
	subq	$16, %rsp
	.cfi_def_cfa_offset 24
	movq	__gcov_topn_values_profiler@GOTPCREL(%rip), %r9
	leaq	__gcov3.__pgolens(%rip), %r8
	movl	$64, %ecx
	pushq	$1745597627
	.cfi_def_cfa_offset 32
	leaq	__gcov6.__pgolens(%rip), %rdx
	leaq	__pgolens_map(%rip), %rsi
	leaq	__pgolens_unit(%rip), %rdi
	call	__pgolens_1_join
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE13:
	.size	_sub_I_00101_0, .-_sub_I_00101_0
	.section	.init_array.00101,"aw"
	.align 8
	.quad	_sub_I_00101_0
	.section	.text.startup
	.p2align 4
	.type	_sub_I_00100_1, @function
_sub_I_00100_1:
.LFB14:
	.cfi_startproc
	leaq	.LPBX0(%rip), %rdi
	jmp	__gcov_init@PLT
	.cfi_endproc
.LFE14:
	.size	_sub_I_00100_1, .-_sub_I_00100_1
	.section	.init_array.00100,"aw"
	.align 8
	.quad	_sub_I_00100_1
	.section	.text.exit,"ax",@progbits
	.p2align 4
	.type	_sub_D_00100_2, @function
_sub_D_00100_2:
.LFB15:
	.cfi_startproc
	jmp	__gcov_exit@PLT
	.cfi_endproc
.LFE15:
	.size	_sub_D_00100_2, .-_sub_D_00100_2
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_2
	.section	.data.rel.local,"aw"
	.align 16
	.type	.LPBX1, @object
	.size	.LPBX1, 16
.LPBX1:
	.quad	__gcov_.main
	.quad	__gcov_.__pgolens
	.align 32
	.type	__gcov_.__pgolens, @object
	.size	__gcov_.__pgolens, 88
__gcov_.__pgolens:
	.quad	.LPBX0
	.long	-255844827
	.long	1
	.long	1745597627
	.zero	4
	.long	0
	.zero	12
	.long	3
	.zero	4
	.quad	__gcov3.__pgolens
	.long	8
	.zero	4
	.quad	__gcov6.__pgolens
	.long	0
	.zero	12
	.section	.rodata.str1.1
.LC1:
	.string	"./toss_main.gcda"
	.section	.data.rel,"aw"
	.align 32
	.type	.LPBX0, @object
	.size	.LPBX0, 112
.LPBX0:
	.long	1110585898
	.zero	4
	.quad	0
	.long	-1269908793
	.long	-416575961
	.quad	.LC1
	.quad	__gcov_merge_add
	.quad	0
	.quad	0
	.quad	__gcov_merge_topn
	.quad	0
	.quad	0
	.quad	__gcov_merge_ior
	.quad	__gcov_merge_time_profile
	.long	2
	.zero	4
	.quad	.LPBX1
	.section	.data.rel.local
	.align 32
	.type	__gcov_.main, @object
	.size	__gcov_.main, 88
__gcov_.main:
	.quad	.LPBX0
	.long	108032747
	.long	-1701844907
	.long	-206267174
	.zero	4
	.long	3
	.zero	4
	.quad	__gcov0.main
	.long	0
	.zero	12
	.long	0
	.zero	12
	.long	1
	.zero	4
	.quad	__gcov7.main
	.local	__pgolens_unit
	.comm	__pgolens_unit,48,32
	.section	.rodata
	.align 32
	.type	__pgolens_map, @object
	.size	__pgolens_map, 64
__pgolens_map:
	.quad	7020372343603033089
	.quad	7020268495316086377
	.quad	-2736376084709740951
	.quad	15830294828659868
	.quad	84345605
	.quad	73749759614518296
	.quad	144688033667617028
	.quad	329728
	.local	__gcov3.__pgolens
	.comm	__gcov3.__pgolens,24,16
	.local	__gcov6.__pgolens
	.comm	__gcov6.__pgolens,64,32
	.local	__gcov7.main
	.comm	__gcov7.main,8,8
	.local	__gcov0.main
	.comm	__gcov0.main,24,16
	.hidden	__pgolens_1_join
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
