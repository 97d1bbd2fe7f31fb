package dev.umpire.run.resident;

import dev.umpire.run.language.Java;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads a program's classes for a {@link Resident}: sees that they keep to the {@link PureApi}, and puts {@link
 * ResidentMain#exit} and {@link ResidentMain#identity} in place of the JDK's methods. This guards the bytes that it prints. Against malice
 * there is the sandbox.
 */
public final class PureClasses {
    private static final int MOST_BYTES = 1 << 20;
    private static final String STAND_INS = Type.getInternalName(ResidentMain.class);
    private static final Pattern HASH_TABLES = Pattern.compile("java/util/(HashMap|HashSet|stream/Collectors)");

    private static final Pattern HASH_METHODS =
            Pattern.compile("(?!java/lang/(String|Character|Integer|Long|Double)\\.).*\\.(hash|hashCode|deepHashCode)");

    private final Set<String> own;
    private boolean pure = true;
    private boolean hashes;

    /** Enums, or arrays that pass for objects: their hash codes are their identities, and cannot be overridden. */
    private boolean hasIdentities;

    private PureClasses(Set<String> own) {
        this.own = own;
    }

    /** By name, as in a class file. Empty when the program needs a JVM to itself. */
    public static Optional<Map<String, byte[]>> in(Path folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        long bytes = 0;
        for (Path file : Java.classFiles(folder)) {
            String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
            bytes += Files.size(file);
            if (bytes > MOST_BYTES || path.matches("(javax?|jdk|sun)/.*")) {
                return Optional.empty();
            }
            classes.put(FilenameUtils.removeExtension(path), Files.readAllBytes(file));
        }
        PureClasses reading = new PureClasses(classes.keySet());
        try {
            classes.replaceAll((name, original) -> reading.rewritten(original));
        } catch (RuntimeException | StackOverflowError damagedOrTooNew) {
            return Optional.empty();
        }
        // Their hash codes, and so the order of a table, would depend on what the JVM did before.
        return reading.pure && !(reading.hasIdentities && reading.hashes) ? Optional.of(classes) : Optional.empty();
    }

    private byte[] rewritten(byte[] original) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(original).accept(new Declarations(writer), ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    private void use(String owner, String name, String descriptor) {
        pure &= own.contains(owner)
                ? !PureApi.bars(owner, name, descriptor)
                : PureApi.hasMember(owner, name, descriptor);
        hashes |= HASH_TABLES.matcher(owner).matches()
                || HASH_METHODS.matcher(owner + "." + name).matches();
    }

    private void useConstant(Object constant) {
        if (constant instanceof Handle member) {
            use(member.getOwner(), member.getName(), member.getDesc());
            // A component of a record.
            hasIdentities |= member.getDesc().startsWith("[");
        } else if (constant instanceof Type type) {
            // A lambda casts its arguments to these.
            hasIdentities |= type.getDescriptor().contains("[");
        } else {
            pure &= constant instanceof Number || constant instanceof String;
        }
    }

    private final class Declarations extends ClassVisitor {
        private String owner = "";
        private boolean inheritsIdentity;

        Declarations(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            owner = name;
            // What it inherits, it can call under its own name.
            pure &= Stream.concat(Stream.of(parent), Stream.of(interfaces))
                    .allMatch(type -> own.contains(type) || PureApi.hasClass(type));
            hasIdentities |= (access & Opcodes.ACC_ENUM) != 0;
            inheritsIdentity = parent.equals("java/lang/Object") && (access & Opcodes.ACC_INTERFACE) == 0;
            super.visit(version, access, name, signature, parent, interfaces);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            pure &= !name.equals("finalize");
            inheritsIdentity &= !(name + descriptor).equals("hashCode()I");
            MethodVisitor code = new Code(super.visitMethod(access, name, descriptor, signature, exceptions));
            return new ArraysAsObjects(owner, access, name, descriptor, code, () -> hasIdentities = true);
        }

        @Override
        public void visitEnd() {
            if (inheritsIdentity) {
                MethodVisitor hashCode = super.visitMethod(Opcodes.ACC_PUBLIC, "hashCode", "()I", null, null);
                hashCode.visitCode();
                hashCode.visitMethodInsn(Opcodes.INVOKESTATIC, STAND_INS, "identity", "()I", false);
                hashCode.visitInsn(Opcodes.IRETURN);
                hashCode.visitMaxs(1, 1);
                hashCode.visitEnd();
            }
            super.visitEnd();
        }
    }

    private final class Code extends MethodVisitor {
        Code(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean exits = owner.equals("java/lang/System") && name.equals("exit");
            if (!exits) {
                use(owner, name, descriptor);
            }
            super.visitMethodInsn(opcode, exits ? STAND_INS : owner, name, descriptor, isInterface);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            use(owner, name, descriptor);
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            useConstant(bootstrap);
            Stream.of(arguments).forEach(PureClasses.this::useConstant);
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            hasIdentities |= opcode == Opcodes.CHECKCAST && type.startsWith("[");
            super.visitTypeInsn(opcode, type);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            useConstant(constant);
            super.visitLdcInsn(constant);
        }
    }
}
