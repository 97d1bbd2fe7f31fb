package dev.umpire.run.fault;

import dev.umpire.run.Folders;
import dev.umpire.run.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Checks Java by rewriting its class files, so that {@link JavaArithmetic} does their arithmetic. */
public final class CheckedJava extends CheckedBuild {
    /** A method of {@link JavaArithmetic}, with the types of its operands and its result as a class file spells them. */
    private record Operation(String name, String operands, String result) {}

    private static final String ARITHMETIC = Type.getInternalName(JavaArithmetic.class);
    private static final int LARGEST_CLASS_BYTES = 1 << 20;

    private static final Map<Integer, Operation> OPERATIONS = Map.of(
            Opcodes.IADD, new Operation("add", "II", "I"),
            Opcodes.ISUB, new Operation("subtract", "II", "I"),
            Opcodes.IMUL, new Operation("multiply", "II", "I"),
            Opcodes.LADD, new Operation("add", "JJ", "J"),
            Opcodes.LSUB, new Operation("subtract", "JJ", "J"),
            Opcodes.LMUL, new Operation("multiply", "JJ", "J"),
            Opcodes.L2I, new Operation("narrow", "J", "I"));

    @Override
    public boolean checksMemory() {
        return false;
    }

    @Override
    public void build(Path folder, List<String> usual, long memoryBytes, Compiler compiler)
            throws BuildFailure, IOException, InterruptedException {
        compiler.run(usual);
        for (Path file : Folders.files(folder)) {
            if (file.toString().endsWith(".class") && Files.size(file) <= LARGEST_CLASS_BYTES) {
                Files.write(file, rewritten(Files.readAllBytes(file)));
            }
        }
        String helper = ARITHMETIC + ".class";
        FileUtils.writeByteArrayToFile(folder.resolve(helper).toFile(), IOUtils.resourceToByteArray("/" + helper));
    }

    private static byte[] rewritten(byte[] classFile) throws BuildFailure {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(classFile).accept(type, 0);
            type.methods.stream()
                    .filter(method -> !method.name.equals("hashCode"))
                    .forEach(method -> rewrite(method, type.sourceFile));
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            return writer.toByteArray();
        } catch (RuntimeException tooNewOrTooLarge) {
            throw new BuildFailure("A class could not be rewritten: " + tooNewOrTooLarge.getMessage());
        }
    }

    private static void rewrite(MethodNode method, String file) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            Operation operation = OPERATIONS.get(instruction.getOpcode());
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (operation != null && !isMiddle(instruction)) {
                String descriptor = "(" + operation.operands() + "Ljava/lang/String;)" + operation.result();
                method.instructions.insertBefore(instruction, new LdcInsnNode(file + ":" + line));
                method.instructions.set(
                        instruction,
                        new MethodInsnNode(Opcodes.INVOKESTATIC, ARITHMETIC, operation.name(), descriptor));
            }
        }
    }

    /** The sum in {@code (low + high) >>> 1} may wrap, and the result is still right. */
    private static boolean isMiddle(AbstractInsnNode instruction) {
        AbstractInsnNode next = instruction.getNext();
        return next.getOpcode() == Opcodes.ICONST_1
                && Set.of(Opcodes.IUSHR, Opcodes.LUSHR).contains(next.getNext().getOpcode());
    }
}
