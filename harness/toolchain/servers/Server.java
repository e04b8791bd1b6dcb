// Runs a main class once for each request, in a fresh class loader of this JVM.
import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.FutureTask;

public class Main {
    static final Map<String, byte[]> classFiles = new HashMap<>();
    static volatile boolean ended;
    static volatile boolean failed;
    static volatile long printed; // when the run ended; a real process could add nothing after
    static final FileOutputStream output = new FileOutputStream(FileDescriptor.out);

    // The program's calls of System.exit lead here.
    public static class Exit extends Error {
        public static void exit(int status) throws IOException {
            end(status != 0);
            throw new Exit();
        }
    }

    static synchronized void end(boolean badly) throws IOException {
        if (ended)
            return;
        failed = badly;
        printed = output.getChannel().size();
        ended = true;
    }

    // After its tag, an entry of the constant pool has as many bytes as the digit in the tag's
    // place.
    static final String entrySizes = "000448822444400324422";

    // Adds the class Exit to the constant pool, and points System.exit at it.
    static byte[] withExitRedirected(byte[] file) throws IOException {
        ByteBuffer pool = ByteBuffer.wrap(file);
        int count = pool.getChar(8);
        int[] starts = new int[count];
        int at = 10;
        for (int entry = 1; entry < count; ++entry) {
            int tag = file[at];
            starts[entry] = at;
            at += tag == 1 ? 3 + pool.getChar(at + 1) : 1 + entrySizes.charAt(tag) - '0';
            // A hook would run only when this server ends.
            if (new String(file, starts[entry], at - starts[entry]).endsWith("addShutdownHook"))
                throw new IOException("it has to run cold");
            if (tag == 5 || tag == 6)
                ++entry; // a long or a double takes two places
        }
        for (int start : starts) {
            boolean isMethod = start > 0 && file[start] == 10;
            if (isMethod && nameOf(pool, starts, start + 1).equals("java/lang/System")
                && nameOf(pool, starts, start + 3).equals("exit"))
                pool.putChar(start + 1, (char) (count + 1));
        }
        pool.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file, 0, at);
        out.write(1);
        out.writeUTF(Exit.class.getName());
        out.write(7);
        out.writeChar(count);
        out.write(file, at, file.length - at);
        return bytes.toByteArray();
    }

    // The name of the class or the method whose entry's number stands at `place`.
    static String nameOf(ByteBuffer pool, int[] starts, int place) throws IOException {
        int text = starts[pool.getChar(starts[pool.getChar(place)] + 1)];
        return new String(pool.array(), text + 3, pool.getChar(text + 1), "UTF-8");
    }

    static class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(Main.class.getClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Exit.class.getName()))
                return Exit.class;
            try {
                if (!classFiles.containsKey(name))
                    classFiles.put(name,
                        withExitRedirected(
                            Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"))));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
        }
    }

    // The real streams stay open, whatever the program closes. The buffer is that of a real JVM.
    static void renewStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128) {
            @Override
            public void close() throws IOException {
                flush();
            }
        }, true));
    }

    // Since Java 25, main need not be static, nor take arguments.
    static void callMain(Class<?> type) throws Exception {
        Method main = Arrays.stream(type.getDeclaredMethods())
                          .filter(method -> method.getName().equals("main"))
                          .max(Comparator.comparing(Method::getParameterCount))
                          .get();
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        Constructor<?> make = isStatic ? null : type.getDeclaredConstructor();
        AccessibleObject.setAccessible(new AccessibleObject[] {main, isStatic ? main : make}, true);
        main.invoke(isStatic ? null : make.newInstance(),
            Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    // Returns whether every thread of the run has ended.
    static boolean run(String mainClass, ThreadGroup group) throws Exception {
        FutureTask<Void> task = new FutureTask<>(() -> {
            try {
                callMain(new FreshLoader().loadClass(mainClass));
            } catch (Throwable error) {
                end(true);
            }
            return null;
        });
        new Thread(group, task).start();
        Thread[] alive = new Thread[1];
        while (group.enumerate(alive) > 0 && !alive[0].isDaemon()) alive[0].join();
        end(false);
        output.getChannel().truncate(printed);
        return group.activeCount() == 0;
    }

    public static void main(String[] arguments) throws Exception {
        InputStream requests = new FileInputStream(".warm/requests");
        OutputStream replies = new FileOutputStream(".warm/replies");
        Properties properties = System.getProperties();
        ThreadGroup group = new ThreadGroup("program");
        for (replies.write('0'); requests.read() >= 0; replies.write(failed ? '1' : '0')) {
            ended = failed = false;
            System.setProperties((Properties) properties.clone());
            renewStreams();
            if (!run(arguments[0], group))
                Runtime.getRuntime().halt(1);
        }
    }
}
