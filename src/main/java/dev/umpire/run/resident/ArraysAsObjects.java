package dev.umpire.run.resident;

import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;

/** Finds where a method hands an array on as a mere object, which is how one gets into a collection. */
final class ArraysAsObjects extends AnalyzerAdapter {
    private final Type result;
    private final Runnable found;

    ArraysAsObjects(String owner, int access, String name, String descriptor, MethodVisitor next, Runnable found) {
        super(Opcodes.ASM9, owner, access, name, descriptor, next);
        this.result = Type.getReturnType(descriptor);
        this.found = found;
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (!(owner.equals("java/lang/System") && name.equals("arraycopy"))) {
            handOn(Type.getArgumentTypes(descriptor));
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
            handOn(Type.getType(descriptor));
        }
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.ARETURN) {
            handOn(result);
        } else if (opcode == Opcodes.AASTORE && dimensionsAt(0) >= dimensionsAt(2)) {
            found.run();
        }
        super.visitInsn(opcode);
    }

    /** For the values on top of the stack, where a long or a double takes two places. */
    private void handOn(Type... declared) {
        int depth = 0;
        for (int i = declared.length - 1; i >= 0; i--) {
            if (dimensionsAt(depth) > dimensionsOf(declared[i].getDescriptor())) {
                found.run();
            }
            depth += declared[i].getSize();
        }
    }

    /** There is no stack in code that cannot be reached. */
    private int dimensionsAt(int depth) {
        List<Object> types = stack;
        return types != null && types.get(types.size() - 1 - depth) instanceof String type ? dimensionsOf(type) : 0;
    }

    private static int dimensionsOf(String type) {
        return type.lastIndexOf('[') + 1;
    }
}
