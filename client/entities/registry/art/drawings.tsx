import type { ReactNode } from 'react';
import type { RegistryType } from '#shared/vocabulary';
import styles from './EventArt.module.css';
import { Candle, Laurels, OliveBranch, Sparkles } from './ornaments';

const { paper, accent, wash, ribbon } = styles;

const weddingCrowns = (
  <>
    <OliveBranch centre={[75, 64]} radius={44} from={75} to={425} leaves={32} />
    <OliveBranch centre={[125, 64]} radius={44} from={105} to={-245} leaves={32} />
    <g className={ribbon}>
      <path d="M80 108c3 10 10 16 20 18 10-2 17-8 20-18M100 126c-5 12-13 20-27 20-6 0-10 2-13 6M100 126c5 12 13 20 27 20 6 0 10 2 13 6" />
      <path d="M100 126c-9-8-24-9-24-1s14 7 24 1c10 6 24 7 24-1s-15-7-24 1z" className={accent} />
      <circle cx="100" cy="126" r="3" className={paper} />
    </g>
    <Sparkles
      at={[
        [22, 116],
        [178, 116],
      ]}
    />
  </>
);

const baptismalFont = (
  <>
    <Laurels />
    <Candle x={78} y={66} height={22} />
    <Candle x={100} y={66} height={34} />
    <Candle x={122} y={66} height={22} />
    <path d="M64 78c-15-4-16 16 5 16M136 78c15-4 16 16-5 16" />
    <path d="M94 112c1 12-3 19-13 24h38c-10-5-14-12-13-24z" className={wash} />
    <path d="M63 72c0 26 15 41 37 41s37-15 37-41zM77 136h46v6H77z" className={paper} />
    <rect x="58" y="65" width="84" height="7" rx="3.5" className={paper} />
    <rect x="91" y="113" width="18" height="5" rx="2.5" className={paper} />
    <path d="M64 78q6 6 12 0 6 6 12 0 6 6 12 0 6 6 12 0 6 6 12 0 6 6 12 0" strokeWidth="0.8" />
    <path d="M100 88v17M94 94h12" className={ribbon} strokeWidth="1.6" />
    <Sparkles
      at={[
        [54, 36],
        [146, 36],
      ]}
    />
  </>
);

const pram = (
  <>
    <Laurels />
    <path d="M136 76l7-20c2-6 11-7 13-1M80 126l30-20M118 126l-30-20" />
    <path d="M56 76a44 44 0 0 1 44-44v44z" className={wash} />
    <path d="M100 76L62 54M100 76L78 38M100 32q7 4 0 9 7 4 0 9 7 4 0 9 7 4 0 9 7 4 0 8" strokeWidth="0.9" />
    <path d="M56 76h82c0 20-12 32-30 32H86c-18 0-30-12-30-32z" className={paper} />
    <path d="M57 82h80" strokeWidth="0.8" />
    <path d="M98 101c-11-7-5-15 0-9 5-6 11 2 0 9z" className={accent} strokeWidth="0.9" />
    {[79, 119].map((x) => (
      <g key={x} transform={`translate(${x} 127)`}>
        <circle r="13" className={paper} />
        <path d="M-13 0h26M0-13v26M-9-9L9 9M9-9L-9 9" strokeWidth="0.6" />
        <circle r="2.8" className={accent} />
      </g>
    ))}
    <Sparkles
      at={[
        [122, 42],
        [138, 24],
        [52, 34],
      ]}
    />
  </>
);

const cake = (
  <>
    <Laurels />
    <Candle x={87} y={58} height={16} />
    <Candle x={100} y={58} height={23} />
    <Candle x={113} y={58} height={16} />
    <path d="M75 86V63q0-5 5-5h40q5 0 5 5v23zM61 120V91q0-5 5-5h68q5 0 5 5v29z" className={paper} />
    <path
      d="M75 67v-4q0-5 5-5h40q5 0 5 5v4q-5 9-10 0-5 9-10 0-5 9-10 0-5 9-10 0-5 9-10 0z"
      className={accent}
    />
    <path d="M61 96q6.5 10 13 0 6.5 10 13 0 6.5 10 13 0 6.5 10 13 0 6.5 10 13 0 6.5 10 13 0" />
    <path d="M68 112h66" strokeDasharray="0 8" strokeWidth="2.2" />
    <path d="M94 125c0 9-4 13-12 17h36c-8-4-12-8-12-17z" className={wash} />
    <rect x="53" y="120" width="94" height="5" rx="2.5" className={paper} />
    <Sparkles
      at={[
        [56, 48],
        [146, 44],
        [132, 20],
      ]}
    />
  </>
);

const booksAndCap = (
  <>
    <Laurels />
    <path
      d="M140 116H66a9 9 0 0 0 0 18h74q-5-9 0-18zM68 82h66q-4 8 0 16H68a8 8 0 0 1 0-16z"
      className={paper}
    />
    <path d="M72 122h58M72 128h58M74 87.5h52M74 92.5h52" strokeWidth="0.6" />
    <rect x="63" y="98" width="80" height="18" rx="3" className={accent} />
    <path d="M72 98v18M76 98v18M130 98v18M134 98v18M92 107h22M112 128v15l4-3 4 3v-15" />
    <path d="M77 56v19q23 14 46 0V56z" className={wash} />
    <path d="M100 32l48 18-48 18-48-18z" className={paper} />
    <path d="M100 50l38 6v14" className={ribbon} />
    <path d="M138 69l3.5 12h-7z" className={accent} strokeWidth="0.9" />
    <circle cx="100" cy="50" r="2" className={accent} />
    <Sparkles
      at={[
        [60, 26],
        [142, 24],
      ]}
    />
  </>
);

const toast = (
  <>
    <Laurels />
    {['translate(70 134) rotate(12)', 'translate(130 134) rotate(-12)'].map((transform) => (
      <g key={transform} transform={transform}>
        <path d="M-10-94h20c4 26 4 48-10 56-14-8-14-30-10-56zM-13 0Q-2-2 0-7 2-2 13 0z" className={paper} />
        <path d="M-12-76h24c1 18-1 32-12 38-11-6-13-20-12-38z" className={accent} />
        <path d="M0-38v31" />
        <path d="M-4-68h0M4-62h0M-2-54h0M2-47h0M3-83h0" strokeWidth="2" />
      </g>
    ))}
    <path d="M100 28V14M89 30l-7-10M111 30l7-10" className={ribbon} />
    <Sparkles
      at={[
        [56, 44],
        [144, 44],
        [100, 116],
      ]}
    />
  </>
);

const parcel = (
  <>
    <Laurels />
    <path d="M65 80h70v54H65zM59 64h82v16H59z" className={paper} />
    <path d="M65 80h70v5H65z" className={wash} stroke="none" />
    <path
      d="M94 64h12v70H94zM100 63C92 38 68 34 70 51c1 10 18 12 30 12s29-2 30-12c2-17-22-13-30 12z"
      className={accent}
    />
    <path d="M94 80h12M98 62c-6-7-12-11-18-12M102 62c6-7 12-11 18-12M106 84l11 12" strokeWidth="0.9" />
    <rect x="94.5" y="56" width="11" height="9" rx="3" className={paper} />
    <path d="M116 95l8 2 6 15-10 4-6-15z" className={wash} />
    <Sparkles
      at={[
        [52, 40],
        [148, 38],
        [100, 22],
      ]}
    />
  </>
);

const sailingBoat = (
  <>
    <Laurels />
    <circle cx="138" cy="44" r="11" className={accent} stroke="none" />
    <path d="M98 20v90M48 44q5-5 9 0 4-5 9 0M62 30q4-4 7 0 3-4 7 0" />
    <path d="M98 18l14 4-14 5z" className={accent} />
    <path d="M102 32c20 18 32 44 35 70h-35zM94 42C82 60 70 82 60 102h34z" className={paper} />
    <path d="M102 78h29l3 10h-32z" className={wash} stroke="none" />
    <path d="M56 109h88c-4 9-10 15-18 18H74c-8-3-14-9-18-18z" className={wash} />
    <path d="M86 117h30" strokeDasharray="0 14" strokeWidth="3" />
    <path d="M64 132q6 5 12 0 6 5 12 0 6 5 12 0 6 5 12 0 6 5 12 0 6 5 12 0M82 141q6 5 12 0 6 5 12 0 6 5 12 0" />
  </>
);

export const drawings: Record<RegistryType, ReactNode> = {
  wedding: weddingCrowns,
  baptism: baptismalFont,
  'baby-shower': pram,
  birthday: cake,
  'student-life': booksAndCap,
  'lets-event': toast,
  other: parcel,
  'group-activity': sailingBoat,
};
