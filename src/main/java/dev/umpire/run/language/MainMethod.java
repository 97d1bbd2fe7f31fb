package dev.umpire.run.language;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Tells whether a class file declares {@code main(String[])}, without loading it. */
final class MainMethod extends ClassVisitor {
    private static final int MOST_BYTES = 8 << 20;
    private static final int VERSION_AT = 6;

    private boolean found;

    private MainMethod() {
        super(Opcodes.ASM9);
    }

    /** Only a class that has all the {@code modifiers} counts. */
    static boolean isIn(Path classFile, int modifiers) throws IOException {
        if (Files.size(classFile) > MOST_BYTES) {
            return false;
        }
        byte[] bytes = Files.readAllBytes(classFile);
        MainMethod search = new MainMethod();
        try {
            // The library refuses versions that it does not know, though all list their methods alike.
            ByteBuffer.wrap(bytes).putShort(VERSION_AT, (short) Opcodes.V17);
            ClassReader reader = new ClassReader(bytes);
            reader.accept(search, ClassReader.SKIP_CODE);
            return search.found && (reader.getAccess() & modifiers) == modifiers;
        } catch (RuntimeException noClassFile) {
            return false;
        }
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        found |= name.equals("main") && descriptor.equals("([Ljava/lang/String;)V");
        return null;
    }
}
