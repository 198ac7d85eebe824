public class StaticOrder {
    static int say(String what) { System.out.println(what); return what.length(); }

    static int runs = say("main class");

    interface Plain { int VALUE = say("plain interface"); }
    interface WithDefault { int VALUE = say("interface with a default"); default void act() {} }
    static class Parent { static int inherited = say("parent"); { say("parent's fields"); } Parent() { show(); } void show() {} }
    static class Child extends Parent implements Plain, WithDefault {
        static final int CONSTANT = 7;
        static { say("child"); }
        int own = 5;
        void show() { say("own is " + own); }
    }
    static class First { static int value = Second.value + 1; }
    static class Second { static int value = First.value + 10; }
    static class Broken { static int value = 1 / (runs - runs); }
    static class Late { static { say("late"); } static void take(int value) {} }
    enum Move { LEFT, BOTH { int cost() { return 2; } }; Move() { say(name()); } int cost() { return 1; } }

    public static void main(String[] args) {
        say("" + runs++ + Child.CONSTANT + new Child[1].length + Child.class.getSimpleName());
        say("" + Child.inherited);
        new Child().show();
        say("" + Plain.VALUE);
        say(First.value + " " + Second.value);
        Late.take(say("argument"));
        for (int time = 0; time < 2; time++) {
            try {
                say("" + Broken.value);
            } catch (LinkageError thrown) {
                say(thrown.getClass().getName());
            }
        }
        switch (Move.valueOf("BOTH")) {
            case LEFT -> say("left");
            case BOTH -> say("both " + Move.BOTH.cost() + java.util.EnumSet.allOf(Move.class));
        }
        say("" + new java.util.EnumMap<>(java.util.Map.of(Move.LEFT, 1)));
    }
}
