// The documented locations that the machine uses. They are the same in every OS and BASIC.

/** The OS's variables. */
export const APPMHI = 0x0e;
export const BRKKEY = 0x11;
export const RTCLOK = 0x12;
export const RAM_VECTORS = 0x200;
export const VBREAK = 0x206;
export const RAM_VECTORS_END = 0x22a;
export const SDMCTL = 0x22f;
export const SDLSTL = 0x230;
/** The shadows of paddles, sticks and triggers. */
export const PADDL0 = 0x270;
export const CONTROLLERS_END = 0x288;
export const MEMTOP = 0x2e5;
export const CHBAS = 0x2f4;
export const CH = 0x2fc;
export const HATABS = 0x31a;
export const HATABS_END = 0x33e;

/** The device control block, for SIO. */
export const DDEVIC = 0x300;
export const DUNIT = 0x301;
export const DCOMND = 0x302;
export const DSTATS = 0x303;
export const DBUF = 0x304;
export const DBYT = 0x308;
export const DAUX = 0x30a;

/** An I/O control block's fields; add X, which is 16 times the channel. */
export const ICHID = 0x340;
export const ICCOM = 0x342;
export const ICBAL = 0x344;
export const ICAX1 = 0x34a;
export const ICAX2 = 0x34b;
export const ICAX3 = 0x34c;
export const ICAX5 = 0x34e;
export const CIO_OPEN = 3;
export const CIO_GET_RECORD = 5;
export const CIO_GET_BYTES = 7;

/** BASIC's pointers. */
export const LOMEM = 0x80;
export const VNTP = 0x82;
export const VNTD = 0x84;
export const VVTP = 0x86;
export const STMTAB = 0x88;
export const STMCUR = 0x8a;
export const STARP = 0x8c;
export const RUNSTK = 0x8e;
export const BASIC_TOP = 0x90;
/** How many items of the present DATA line have been read. */
export const DATAD = 0xb6;
export const DIRECT_LINE = 0x8000;

export const BASIC_START = 0xa000;
export const OS_START = 0xc000;
export const HARDWARE = 0xd000;
export const HARDWARE_END = 0xd800;

/** The OS's tables: five handlers' vectors, each one less than its routine's address, and then jumps. */
export const EDITRV = 0xe400;
export const PUT_VECTOR = 6;
export const JUMP_TABLE = 0xe450;
export const CIOV = 0xe456;
export const SIOV = 0xe459;
export const WARMSV = 0xe474;
export const COLDSV = 0xe477;
export const JUMP_TABLE_END = 0xe493;
