MEMORY
{
  /* After the 16 KiB bootloader. The length is the flash budget, so a larger image fails to link. */
  FLASH : ORIGIN = 0x00004000, LENGTH = 256K
  /* The last word is the bootloader's double-tap flag; eight bytes keep the stack aligned. */
  RAM : ORIGIN = 0x20000000, LENGTH = 192K - 8
}
