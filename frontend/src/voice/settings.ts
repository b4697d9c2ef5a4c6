import { stored, useStored } from "../preferences/stored";

export const useVoiceOn = () => useStored("voice", false);

export const useMuted = () => useStored("voice-muted", false);

export const useSpeed = () => useStored("voice-speed", 1);

export const speed = () => stored("voice-speed", 1);
